// A query's goals, in a form that costs a search no more for a thousand than for a few.
#pragma once

#include <algorithm>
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
    first_ = points_.front();
    if (points_.size() > few_goals) mark(maze.size());
  }

  bool holds(Point point) const {
    if (points_.size() == 1) return point == first_;
    if (points_.size() > few_goals) [[unlikely]] {
      return marks_.test(point);
    }
    return std::ranges::find(points_, point) != points_.end();
  }

  /// The distance to the nearest. A search must keep to one metric.
  [[gnu::always_inline]] Cost least_cost(Point from, auto metric) {
    if (points_.size() == 1) return metric.between(from, first_);
    if (points_.size() > few_goals && has_table(metric)) [[unlikely]] {
      return table_[position_of(from)];
    }
    Cost least = unreached;
    for (const Point goal : points_) least = std::min(least, metric.between(from, goal));
    return least;
  }

 private:
  void mark(Size size);
  // The table is made once doing without it has cost as much, so a short search never pays for it.
  [[gnu::noinline]] bool has_table(auto metric) {
    looked_at_ += points_.size();
    if (table_.empty() && looked_at_ > 2 * marks_.size().cells()) fill_table(metric);
    return !table_.empty();
  }
  void fill_table(Metric metric);
  void fill_table(SquaredDistance metric);
  std::size_t position_of(Point p) const {
    return static_cast<std::size_t>(p.y + 1) * (marks_.size().width + 2) + p.x + 1;
  }

  std::span<const Point> points_;
  Point first_;
  BitGrid marks_;
  std::vector<Cost> table_;  // with a border
  std::uint64_t looked_at_ = 0;
};

}  // namespace mazemill::solvers
