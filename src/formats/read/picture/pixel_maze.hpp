// A picture with one pixel for each tile.
#pragma once

#include "formats/read/picture/frame.hpp"
#include "formats/read/reading.hpp"

namespace mazemill {

/// Reads these columns and rows. Dark is wall, green the start, red a goal, and blue a drawn path.
/// The shades are given up before the maze is built, since both may be large.
MarkedMaze read_pixels(Shades shades, Stretch columns, Stretch rows, const Reading& reading);

}  // namespace mazemill
