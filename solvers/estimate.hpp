// The `heuristic` parameter: how a search estimates the way that is left.
#pragma once

#include "mazemill/movement.hpp"
#include "mazemill/parameters.hpp"
#include "solvers/goals.hpp"

namespace mazemill::solvers {

/// The tightest is Manhattan distance with four moves, and octile distance with eight.
enum class Heuristic : std::uint8_t { tightest, manhattan, euclidean, chebyshev, octile, zero };

Parameter heuristic_parameter();
Heuristic heuristic_from(const Arguments& arguments);
Heuristic tightest_for(const Movement& movement);
bool can_overestimate(Heuristic heuristic, const Movement& movement);

/// The distance to the nearest goal, in units of which a straight move and a diagonal have so many.
class Estimate {
 public:
  Estimate(Heuristic heuristic, const Movement& movement, Cost straight, Cost diagonal);

  [[gnu::always_inline]] Cost operator()(Point from, Goals& goals) const {
    if (!is_euclidean_) [[likely]] {
      return goals.least_cost(from, metric_);
    }
    return root_of(goals.least_cost(from, SquaredDistance()));
  }

 private:
  Cost root_of(Cost square) const;

  Metric metric_;
  bool is_euclidean_;
};

}  // namespace mazemill::solvers
