// An array with a number for each tile, or for each cell's sides.
#pragma once

#include "formats/read/judge/ends.hpp"
#include "io/npy.hpp"

namespace mazemill {

/// It may be height x width, N of those with or without an axis of 1, or Maze-Hard's inputs.
/// `stated` is empty, or has ends for all the mazes, or for each.
std::unique_ptr<MazeReader> open_tile_array(NpyReader array, const Reading& reading,
                                            std::vector<KnownEnds> stated = {});

}  // namespace mazemill
