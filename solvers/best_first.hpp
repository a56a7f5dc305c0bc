// One best-first loop for A*, Dijkstra, greedy search and jump point search. An `Expansion` says
// which cells follow a cell. A `Ranking` estimates the way left, says in which order cells are
// taken, and which of them keep their way even when a cheaper one is found.
#pragma once

#include <algorithm>
#include <bit>
#include <memory>

#include "solvers/estimate.hpp"
#include "solvers/frontiers.hpp"
#include "solvers/move_table.hpp"
#include "solvers/observable.hpp"

namespace mazemill::solvers {

/// The cheapest known way to each cell, which can be forgotten at the cost of finding it.
class Routes {
 public:
  static constexpr double bytes_per_cell = 14;

  void reserve(Size size) {
    resize_scratch(costs_, Maze::slots_for(size));
    notes_.resize(costs_.size());
    reached_.resize(size.cells() + 1);
  }
  void prepare(const Maze& maze) {
    reserve(maze.size());
    std::ranges::fill(costs_, unreached);
    reached_count_ = 0;
  }
  void forget() {
    for (; reached_count_ > 0; --reached_count_) costs_[reached_[reached_count_ - 1]] = unreached;
  }

  std::uint64_t reached() const { return reached_count_; }
  Cost cost(Cell cell) const { return costs_[cell]; }
  Move last_move(Cell cell) const { return notes_[cell].last_move(); }
  bool is_expanded(Cell cell) const { return costs_[cell] != unreached && notes_[cell].expanded(); }

  void reach(Cell cell, Cost cost, Move last_move) {
    reached_[reached_count_] = cell;
    reached_count_ += static_cast<std::size_t>(costs_[cell] == unreached);
    costs_[cell] = cost;
    notes_[cell].move_and_flag = last_move;
  }
  void expand(Cell cell) {
    notes_[cell].move_and_flag = static_cast<Move>(index_of(last_move(cell)) | Note::flag);
  }

  /// Each cell is reached in a straight line, from the first one whose cost accounts for it.
  void trace(const Maze& maze, Cell cell, std::vector<Move>& path) const {
    for (Cost left = costs_[cell]; left > 0;) {
      const Move move = last_move(cell);
      do {
        path.push_back(move);
        cell -= maze.offset(move);
        left -= cost_of(move);
      } while (costs_[cell] != left);
    }
    std::ranges::reverse(path);
  }

 private:
  // Not a plain byte, whose stores the compiler must assume can change anything.
  struct Note {
    static constexpr unsigned flag = 8;
    Move move_and_flag;

    Move last_move() const { return static_cast<Move>(index_of(move_and_flag) & ~flag); }
    bool expanded() const { return (index_of(move_and_flag) & flag) != 0; }
  };

  std::vector<Cost> costs_;
  std::vector<Note> notes_;
  std::vector<Cell> reached_;
  std::size_t reached_count_ = 0;
};

/// Follows a cell by its neighbours.
template <Moves Allowed>
class Neighbours {
 public:
  static constexpr Moves allowed = Allowed;

  void reserve(Size size) {
    if constexpr (Allowed == Moves::eight) moves_.reserve(size);
  }
  void prepare(const Maze& maze) {
    maze_ = &maze;
    if constexpr (Allowed == Moves::eight) moves_.fill(maze);
  }
  void aim(const Query& /*query*/) {}
  void forget() {}

  /// Calls `offer(cell, point, cost, move)` for each neighbour to which this is a cheaper way.
  template <class Offer>
  void expand(Cell cell, const Candidate& from, const Routes& routes, Offer offer) const {
    // All the tests come first and without branches, since few of them pass.
    unsigned cheaper = 0;
    for (unsigned i = 0; i < static_cast<unsigned>(Allowed); ++i) {
      const auto move = static_cast<Move>(i);
      const Cost known = routes.cost(maze_->neighbour(cell, move));
      cheaper |= static_cast<unsigned>(from.cost + cost_of(move) < known) << i;
    }
    cheaper &= Allowed == Moves::eight ? moves_[cell] : maze_->sides(cell);
    for (; cheaper != 0; cheaper &= cheaper - 1) {
      const auto move = static_cast<Move>(std::countr_zero(cheaper));
      offer(maze_->neighbour(cell, move), from.point + step_of(move), from.cost + cost_of(move),
            move);
    }
  }

 private:
  const Maze* maze_ = nullptr;
  MoveTable moves_;
};

/// Cost so far plus the least that can remain.
struct ByLeastTotal {
  static bool keeps_its_way(const Routes& /*routes*/, Cell /*cell*/) { return false; }

  template <Moves Allowed>
  static Cost estimate(Point point, Goals& goals) {
    return goals.least_cost(point, metric_of<Allowed>);
  }
  static Cost priority(Cost cost, Cost estimate) { return cost + estimate; }
};

/// What a ranking takes its estimate from, where a parameter chooses that.
class ChosenEstimate {
 public:
  ChosenEstimate(const Arguments& arguments, Moves moves)
      : estimate_(heuristic_from(arguments), moves, straight_cost, diagonal_cost) {}

  template <Moves>
  Cost estimate(Point point, Goals& goals) const {
    return estimate_(point, goals);
  }

 private:
  Estimate estimate_;
};

template <class Expansion, class Ranking, class Frontier>
class BestFirst final : public Observable<BestFirst<Expansion, Ranking, Frontier>> {
 public:
  explicit BestFirst(Ranking ranking = {}) : ranking_(ranking) {}

  void reserve(Size size) override {
    routes_.reserve(size);
    expansion_.reserve(size);
  }

  void prepare(const Maze& maze) override {
    maze_ = &maze;
    routes_.prepare(maze);
    expansion_.prepare(maze);
  }

  std::any prepare_shared(const Maze& maze) override {
    expansion_.prepare(maze);
    return expansion_;
  }

  // A copy, since aiming at a query's goals writes to it.
  void prepare_from(const Maze& maze, const std::any& shared) override {
    maze_ = &maze;
    routes_.prepare(maze);
    expansion_ = std::any_cast<const Expansion&>(shared);
  }

  void search(const Query& query, Answer& answer, auto observe) {
    goals_.aim(*maze_, query);
    const auto estimate = [&](Point point) {
      return ranking_.template estimate<Expansion::allowed>(point, goals_);
    };
    const auto tell = [&](bool is_expansion, Point point, Cost cost) {
      tell_step(observe, [&] {
        return SearchStep{is_expansion, maze_->cell(point), in_moves(cost),
                          in_moves(estimate(point))};
      });
    };
    const auto candidate = [&](Point point, Cost cost) {
      tell(false, point, cost);
      return Candidate{ranking_.priority(cost, estimate(point)), point, cost};
    };
    // A candidate is stale once a cheaper way to its cell has been found.
    const auto is_live = [&](const Candidate& c) {
      return c.cost == routes_.cost(maze_->cell(c.point));
    };
    expansion_.aim(query);
    routes_.reach(maze_->cell(query.start), 0, Move::left);
    frontier_.restart(candidate(query.start, 0));
    std::uint64_t expanded = 0;
    std::uint64_t peak = 1;

    while (frontier_.size() > 0) {
      const Candidate best = frontier_.pop(is_live);
      if (!is_live(best)) continue;
      const Cell cell = maze_->cell(best.point);
      routes_.expand(cell);
      ++expanded;
      tell(true, best.point, best.cost);
      if (goals_.holds(best.point)) {
        routes_.trace(*maze_, cell, answer.path);
        answer.status = Status::solved;
        break;
      }
      expansion_.expand(cell, best, routes_, [&](Cell next, Point point, Cost cost, Move move) {
        if (Ranking::keeps_its_way(routes_, next)) return;
        routes_.reach(next, cost, move);
        frontier_.push(candidate(point, cost));
      });
      peak = std::max(peak, routes_.reached() - expanded);
    }
    answer.expanded = expanded;
    answer.peak_frontier = peak;
  }

  void forget() override {
    routes_.forget();
    expansion_.forget();
  }

  bool expanded(Cell cell) const override { return routes_.is_expanded(cell); }

 private:
  const Maze* maze_ = nullptr;
  Goals goals_;
  Routes routes_;
  Expansion expansion_;
  Frontier frontier_;
  Ranking ranking_;
};

/// Makes a search over plain neighbours, for either set of moves under the default rules.
template <class Frontier, class Ranking>
std::unique_ptr<Solver> make_ranked(Ranking ranking, Moves moves) {
  if (moves == Moves::eight)
    return std::make_unique<BestFirst<Neighbours<Moves::eight>, Ranking, Frontier>>(ranking);
  return std::make_unique<BestFirst<Neighbours<Moves::four>, Ranking, Frontier>>(ranking);
}

}  // namespace mazemill::solvers
