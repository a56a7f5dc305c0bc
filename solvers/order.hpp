// The order in which a search tries a cell's neighbours.
#pragma once

#include <array>

#include "mazemill/grid.hpp"
#include "mazemill/parameters.hpp"

namespace mazemill::solvers {

using Order = std::array<Move, 4>;

Parameter order_parameter();
Order order_from(const Arguments& arguments);

}  // namespace mazemill::solvers
