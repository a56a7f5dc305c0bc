// Path costs as integers, so that equal paths tie exactly.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "mazemill/grid.hpp"

namespace mazemill::solvers {

using Cost = std::uint64_t;

// Their ratio is a convergent of the square root of two. It ranks two paths as the true ratio does
// unless their counts of diagonals differ by more than a billion.
inline constexpr Cost straight_cost = 1311738121;
inline constexpr Cost diagonal_cost = 1855077841;
inline constexpr Cost unreached = ~Cost{0};

constexpr Cost cost_of(Move move) { return is_diagonal(move) ? diagonal_cost : straight_cost; }
constexpr double in_moves(Cost cost) { return static_cast<double>(cost) / straight_cost; }

/// What a way costs for each cell of its longer side, and what it adds for each of its shorter.
struct Metric {
  Cost straight;
  Cost corner;

  /// The cost of the way if nothing stood in it.
  Cost between(Point from, Point to) const {
    const Cost across = std::abs(to.x - from.x);
    const Cost along = std::abs(to.y - from.y);
    return std::max(across, along) * straight + std::min(across, along) * corner;
  }
};

/// The square of the distance in a straight line, in cells.
struct SquaredDistance {
  static Cost between(Point from, Point to) {
    const Cost across = std::abs(to.x - from.x);
    const Cost along = std::abs(to.y - from.y);
    return across * across + along * along;
  }
};

/// Manhattan or octile distance.
template <Moves Allowed>
inline constexpr Metric metric_of{
    straight_cost, Allowed == Moves::eight ? diagonal_cost - straight_cost : straight_cost};

template <Moves Allowed>
Cost open_cost(Point from, Point to) {
  return metric_of<Allowed>.between(from, to);
}

}  // namespace mazemill::solvers
