// How far every cell is from the nearest of some ends.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "mazemill/maze.hpp"

namespace mazemill {

/// On four moves, for each slot of the maze; -1 where there is no path. The ends must be open.
std::vector<std::int32_t> distances_from(const Maze& maze, std::span<const Point> ends);

/// Writes those distances as an int32 for each tile of the raster, in tiles. `out` need not be
/// aligned.
void draw_distances(const Maze& maze, std::span<const std::int32_t> distances, void* out);

}  // namespace mazemill
