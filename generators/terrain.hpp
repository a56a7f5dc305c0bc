// Costs for a generated maze's cells.
#pragma once

#include <cstdint>
#include <vector>

#include "mazemill/grid.hpp"
#include "mazemill/rng.hpp"

namespace mazemill::generators {

/// Each fills in a cost from 1 to `dearest` for each cell, in reading order.
void random_terrain(Size size, int dearest, Rng& rng, std::vector<std::uint8_t>& costs);
void hilly_terrain(Size size, int dearest, Rng& rng, std::vector<std::uint8_t>& costs);

}  // namespace mazemill::generators
