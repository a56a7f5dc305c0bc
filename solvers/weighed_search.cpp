// Best-first search for any costs and any rule of movement. No cell is expanded twice, so zero
// costs, ties and sums that lose their last digits cannot keep it going.
#include <bit>
#include <cmath>
#include <limits>
#include <utility>

#include "solvers/calendar.hpp"
#include "solvers/goals.hpp"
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

template <unsigned MoveCount>
class WeighedSearch final : public Observable<WeighedSearch<MoveCount>> {
 public:
  WeighedSearch(Priority priority, const Movement& movement)
      : priority_(priority), movement_(movement) {
    const Cost straight = std::llround(1 / unit);
    const Cost diagonal = std::llround(movement.diagonal_cost / unit);
    metric_ = {straight, MoveCount == 8 ? diagonal - straight : straight};
    movement_.diagonal_cost = static_cast<double>(diagonal) * unit;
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
    if (scale_ > 0 && !priority_.is_greedy) scale_ *= cheapest_in(maze);
    constexpr double usual_moves_in_a_year = 3;
    year_ = usual_moves_in_a_year *
            (priority_.is_greedy ? maze.width() + maze.height() : usual_cost_in(maze));
  }

  void search(const Query& query, Answer& answer, auto observe) {
    goals_.aim(*maze_, query);
    WaysBack::Note* notes = ways_.notes();
    lowest_ = highest_ = ways_.begin(query);
    costs_[lowest_] = 0;
    frontier_.restart(candidate(query.start, 0), year_);
    std::uint64_t expanded = 0;
    std::size_t peak = 1;
    while (frontier_.size() > 0) {
      const Point point = frontier_.pop().point;
      const Cell cell = maze_->cell(point);
      const double cost = std::exchange(costs_[cell], done);
      if (cost == done) continue;
      notes[cell] = WaysBack::Note(notes[cell] | WaysBack::is_expanded);
      lowest_ = std::min(lowest_, cell);
      highest_ = std::max(highest_, cell);
      ++expanded;
      observe(cell);
      if ((notes[cell] & WaysBack::is_goal) != 0) {
        ways_.trace(cell, answer);
        break;
      }
      expand(cell, point, cost);
      peak = std::max(peak, frontier_.size());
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
  Candidate candidate(Point point, double cost) {
    const double estimate =
        scale_ > 0 ? scale_ * static_cast<double>(goals_.least_cost(point, metric_)) : 0;
    if (priority_.is_greedy) return {rank_of(estimate), point, ~rank_of(cost)};
    return {rank_of(cost + estimate), point, rank_of(cost)};
  }

  // All the tests come first and without branches, since few of them pass.
  void expand(Cell cell, Point point, double cost) {
    std::array<double, MoveCount> offers;
    unsigned cheaper = 0;
#pragma GCC unroll 8
    for (unsigned i = 0; i < MoveCount; ++i) {
      const auto move = static_cast<Move>(i);
      offers[i] = cost + maze_->cost(cell, move, movement_);
      cheaper |= static_cast<unsigned>(offers[i] < costs_[maze_->neighbour(cell, move)]) << i;
    }
    cheaper &= MoveCount == 8 ? moves_[cell] : maze_->sides(cell);
    for (WaysBack::Note* notes = ways_.notes(); cheaper != 0; cheaper &= cheaper - 1) {
      const int i = std::countr_zero(cheaper);
      const Cell next = maze_->neighbour(cell, static_cast<Move>(i));
      costs_[next] = offers[i];
      notes[next] = WaysBack::Note((notes[next] & WaysBack::is_goal) | i);
      frontier_.push(candidate(point + move_steps[i], offers[i]));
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
  Metric metric_{};
  double scale_ = 0;  // from the metric to the estimate
  double year_ = 0;   // of the frontier's calendar
  const Maze* maze_ = nullptr;
  Goals goals_;
  std::vector<double> costs_;
  WaysBack ways_;
  MoveTable moves_;
  CalendarFrontier frontier_;
  Cell lowest_ = 0;
  Cell highest_ = 0;
};

}  // namespace

std::unique_ptr<Solver> make_weighed_search(Priority priority, const Movement& movement) {
  if (movement.has_diagonals()) return std::make_unique<WeighedSearch<8>>(priority, movement);
  return std::make_unique<WeighedSearch<4>>(priority, movement);
}

}  // namespace mazemill::solvers
