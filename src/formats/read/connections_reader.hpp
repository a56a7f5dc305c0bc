// Wall mazes as N x 2 x height x width passages, as in the connections.npy of an export.
#pragma once

#include "formats/read/reading.hpp"
#include "io/npy.hpp"

namespace mazemill {

/// Their ends and numbers come from the arrays that were exported beside them, if any were.
std::unique_ptr<MazeReader> open_connections(NpyReader passages, const Reading& reading);

}  // namespace mazemill
