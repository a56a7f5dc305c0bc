// An array with a number for each tile, or for each cell's sides.
#pragma once

#include "formats/read/reading.hpp"
#include "io/npy.hpp"

namespace mazemill {

/// It may be height x width, N of those with or without an axis of 1, or Maze-Hard's inputs.
std::unique_ptr<MazeReader> open_tile_array(NpyReader array, const Reading& reading);

}  // namespace mazemill
