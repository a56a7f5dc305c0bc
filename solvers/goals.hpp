// A query's goals, in a form that costs a search no more for a thousand than for a few.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <span>
#include <vector>

#include "mazemill/maze.hpp"
#include "solvers/cost.hpp"

namespace mazemill::solvers {

/// Up to this many, going through them all beats any table.
inline constexpr std::size_t few_goals = 8;

class Goals {
 public:
  /// The query must outlive the search.
  void aim(const Maze& maze, const Query& query) {
    points_ = query.goals;
    if (points_.size() > few_goals) mark(maze.size());
  }

  bool holds(Point point) const {
    if (points_.size() > few_goals) [[unlikely]] {
      return marks_.test(point);
    }
    return std::ranges::find(points_, point) != points_.end();
  }

  /// The cost of the way to the nearest if nothing stood in it: Manhattan or octile distance.
  template <Moves Allowed>
  Cost least_cost(Point from) {
    constexpr Cost corner_cost =
        Allowed == Moves::eight ? diagonal_cost - straight_cost : straight_cost;
    if (points_.size() > few_goals && has_table(corner_cost)) [[unlikely]] {
      return table_[position_of(from)];
    }
    Cost least = unreached;
    for (const Point goal : points_) {
      const Cost across = std::abs(goal.x - from.x);
      const Cost along = std::abs(goal.y - from.y);
      least = std::min(
          least, std::max(across, along) * straight_cost + std::min(across, along) * corner_cost);
    }
    return least;
  }

 private:
  void mark(Size size);
  bool has_table(Cost corner_cost);
  void fill_table(Cost corner_cost);
  std::size_t position_of(Point p) const {
    return static_cast<std::size_t>(p.y + 1) * (marks_.size().width + 2) + p.x + 1;
  }

  std::span<const Point> points_;
  BitGrid marks_;
  std::vector<Cost> table_;  // with a border
  std::uint64_t looked_at_ = 0;
};

}  // namespace mazemill::solvers
