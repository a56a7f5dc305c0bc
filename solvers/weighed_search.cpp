// Best-first search for any costs, rule of movement and rule for ties. No cell is expanded twice,
// so zero costs, ties and sums that lose their last digits cannot keep it going.
#include <bit>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

#include "solvers/calendar.hpp"
#include "solvers/move_table.hpp"
#include "solvers/observable.hpp"
#include "solvers/terrain.hpp"
#include "solvers/ways_back.hpp"

namespace mazemill::solvers {
namespace {

constexpr double far = std::numeric_limits<double>::infinity();
constexpr double done = -1;  // stands for the cost of an expanded cell, which no offer beats
// A diagonal's length is rounded to this unit, so that sums of whole costs tie exactly.
constexpr double unit = 0x1p-32;

// Chance depends on nothing else, so a query has the same answer on any thread and in any shard.
std::uint64_t seed_of(const Maze& maze) {
  std::uint64_t seed = 0;
  for (const std::uint8_t byte : maze.bytes()) seed = 31 * seed + byte;
  return seed;
}

std::uint64_t seed_with(std::uint64_t seed, Point end) {
  return SplitMix64(SplitMix64(seed + end.x).next() + end.y).next();
}

template <unsigned MoveCount, class Frontier>
class WeighedSearch final : public Observable<WeighedSearch<MoveCount, Frontier>> {
 public:
  WeighedSearch(Priority priority, const Movement& movement)
      : priority_(priority),
        movement_(movement),
        distance_left_(priority.heuristic, movement, std::llround(1 / unit),
                       std::llround(movement.diagonal_cost / unit)) {
    movement_.diagonal_cost = std::round(movement.diagonal_cost / unit) * unit;
  }

  void reserve(Size size) override {
    resize_scratch(costs_, Maze::slots_for(size));
    ways_.reserve(size);
    if constexpr (MoveCount == 8) moves_.reserve(size);
  }

  void prepare(const Maze& maze) override {
    maze_ = &maze;
    costs_.assign(maze.slots(), far);
    ways_.prepare(maze);
    if constexpr (MoveCount == 8) moves_.fill(maze, movement_.diagonal);
    // The estimate is the way over open ground that is all as cheap as the cheapest cell.
    scale_ = priority_.weight_of_estimate * unit;
    cheapest_ = scale_ > 0 && !priority_.is_greedy ? cheapest_in(maze) : 1;
    scale_ *= cheapest_;
    if (priority_.ties == Ties::random) seed_ = seed_of(maze);
    constexpr double usual_moves_in_a_year = 3;
    year_ = usual_moves_in_a_year *
            (priority_.is_greedy ? maze.width() + maze.height() : usual_cost_in(maze));
  }

  void search(const Query& query, Answer& answer, auto observe) {
    goals_.aim(*maze_, query);
    WaysBack::Note* notes = ways_.notes();
    lowest_ = highest_ = ways_.begin(query);
    costs_[lowest_] = 0;
    tell(observe, false, query.start, 0);
    restart_frontier(query);
    reached_ = 1;
    std::uint64_t expanded = 0;
    std::uint64_t peak = 1;
    while (frontier_.size() > 0) {
      const Point point = frontier_.pop().point;
      const Cell cell = maze_->cell(point);
      const double cost = std::exchange(costs_[cell], done);
      if (cost == done) continue;
      notes[cell] = WaysBack::Note(notes[cell] | WaysBack::is_expanded);
      lowest_ = std::min(lowest_, cell);
      highest_ = std::max(highest_, cell);
      ++expanded;
      tell(observe, true, point, cost);
      if ((notes[cell] & WaysBack::is_goal) != 0) {
        ways_.trace(cell, answer);
        break;
      }
      expand(cell, point, cost, observe);
      peak = std::max(peak, reached_ - expanded);
    }
    answer.expanded = expanded;
    answer.peak_frontier = peak;
  }

  void forget() override {
    const auto [first, count] = ways_.forget(lowest_, highest_);
    std::fill_n(&costs_[first], count, far);
  }
  bool expanded(Cell cell) const override { return ways_.has_expanded(cell); }

 private:
  static constexpr bool breaks_ties = std::is_same_v<Frontier, TieBreakingFrontier>;

  void restart_frontier(const Query& query) {
    if constexpr (breaks_ties) {
      const std::uint64_t seed = std::accumulate(query.goals.begin(), query.goals.end(),
                                                 seed_with(seed_, query.start), seed_with);
      frontier_.restart(candidate(query.start, 0), priority_.ties.value_or(Ties::deep), seed);
    } else {
      frontier_.restart(candidate(query.start, 0), year_);
    }
  }

  void tell(auto observe, bool is_expansion, Point point, double cost) {
    tell_step(observe, [&] {
      const Cost left = scale_ > 0 ? distance_left_(point, goals_) : 0;
      return SearchStep{is_expansion, maze_->cell(point), cost,
                        cheapest_ * unit * static_cast<double>(left)};
    });
  }

  Candidate candidate(Point point, double cost) {
    const double estimate =
        scale_ > 0 ? scale_ * static_cast<double>(distance_left_(point, goals_)) : 0;
    if (priority_.is_greedy) return {rank_of(estimate), point, ~rank_of(cost)};
    return {rank_of(cost + estimate), point, rank_of(cost)};
  }

  // All the tests come first and without branches, since few of them pass.
  void expand(Cell cell, Point point, double cost, auto observe) {
    const auto tried = [this](unsigned i) {
      return breaks_ties && i < priority_.order.size() ? priority_.order[i] : static_cast<Move>(i);
    };
    const unsigned moves = MoveCount == 8 ? moves_[cell] : maze_->sides(cell);
    std::array<double, MoveCount> offers;
    unsigned cheaper = 0;
    unsigned allowed = breaks_ties ? 0 : moves;
#pragma GCC unroll 8
    for (unsigned i = 0; i < MoveCount; ++i) {
      const Move move = tried(i);
      offers[i] = cost + maze_->cost(cell, move, movement_);
      cheaper |= static_cast<unsigned>(offers[i] < costs_[maze_->neighbour(cell, move)]) << i;
      if constexpr (breaks_ties) allowed |= ((moves >> index_of(move)) & 1U) << i;
    }
    cheaper &= allowed;
    for (WaysBack::Note* notes = ways_.notes(); cheaper != 0; cheaper &= cheaper - 1) {
      const int i = std::countr_zero(cheaper);
      const Move move = tried(i);
      const Cell next = maze_->neighbour(cell, move);
      reached_ += static_cast<std::uint64_t>(std::exchange(costs_[next], offers[i]) == far);
      notes[next] = WaysBack::Note((notes[next] & WaysBack::is_goal) | index_of(move));
      tell(observe, false, point + step_of(move), offers[i]);
      frontier_.push(candidate(point + step_of(move), offers[i]));
      prefetch_round(next);
    }
  }

  // A frontier crosses too many rows for the processor to see what it will read next.
  void prefetch_round(Cell cell) const {
    const double* real_costs = maze_->real_costs().data();
    for (const Move corner : {Move::up_left, Move::up_right, Move::down_right, Move::down_left}) {
      __builtin_prefetch(&costs_[maze_->neighbour(cell, corner)]);
      if (maze_->cost_kind() == CostKind::real)
        __builtin_prefetch(real_costs + maze_->neighbour(cell, corner));
    }
  }

  Priority priority_;
  Movement movement_;
  Estimate distance_left_;
  double cheapest_ = 1;
  double scale_ = 0;  // from the distance left to the weighted estimate
  double year_ = 0;   // of the frontier's calendar
  const Maze* maze_ = nullptr;
  Goals goals_;
  std::vector<double> costs_;
  WaysBack ways_;
  MoveTable moves_;
  Frontier frontier_;
  std::uint64_t seed_ = 0;
  std::uint64_t reached_ = 0;
  Cell lowest_ = 0;
  Cell highest_ = 0;
};

template <class Frontier>
std::unique_ptr<Solver> make_with(Priority priority, const Movement& movement) {
  if (movement.has_diagonals())
    return std::make_unique<WeighedSearch<8, Frontier>>(priority, movement);
  return std::make_unique<WeighedSearch<4, Frontier>>(priority, movement);
}

}  // namespace

std::unique_ptr<Solver> make_weighed_search(Priority priority, const Movement& movement) {
  return priority.ties ? make_with<TieBreakingFrontier>(priority, movement)
                       : make_with<CalendarFrontier>(priority, movement);
}

}  // namespace mazemill::solvers
