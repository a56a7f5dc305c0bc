// How far every cell is from the nearest of some ends.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "mazemill/maze.hpp"

namespace mazemill {

/// On four moves, for each slot of the maze; -1 where there is no path. The ends must be open.
std::vector<std::int32_t> distances_from(const Maze& maze, std::span<const Point> ends);

/// The same for each tile of the maze's raster, in tiles.
std::vector<std::int32_t> raster_distances_from(const Maze& maze, std::span<const Point> ends);

}  // namespace mazemill
