// Path costs as integers, so that equal paths tie exactly.
#pragma once

#include <cstdint>

#include "mazemill/grid.hpp"

namespace mazemill::solvers {

using Cost = std::uint64_t;

// Their ratio is a convergent of the square root of two. It ranks two paths as the true ratio does
// unless their counts of diagonals differ by more than a billion.
inline constexpr Cost straight_cost = 1311738121;
inline constexpr Cost diagonal_cost = 1855077841;
inline constexpr Cost unreached = ~Cost{0};

constexpr Cost cost_of(Move move) { return is_diagonal(move) ? diagonal_cost : straight_cost; }

}  // namespace mazemill::solvers
