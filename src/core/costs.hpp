// What a cell may cost.
#pragma once

#include <algorithm>
#include <limits>
#include <span>

#include "mazemill/maze.hpp"

namespace mazemill {

/// Whether each is from 0 to the most. It has no branch, so that it becomes vector code.
template <class Number>
bool are_costs(std::span<const Number> costs) {
  constexpr auto dearest =
      static_cast<Number>(std::min<double>(Maze::max_cost, std::numeric_limits<Number>::max()));
  int strays = 0;
#pragma GCC unroll 4
  for (const Number cost : costs) strays |= -int{!(cost >= 0)} | -int{cost > dearest};
  return strays == 0;
}

}  // namespace mazemill
