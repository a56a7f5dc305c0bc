// A picture with one pixel for each tile.
#pragma once

#include "formats/read/picture/lattice.hpp"
#include "formats/read/reading.hpp"

namespace mazemill {

/// Whether walls and corridors are mostly one pixel wide.
bool is_fine_grained(const Shades& shades);
/// For such a picture: empty unless it is a framed maze with a blank margin.
std::optional<Tracing> trace_inside_margin(const Shades& shades);

/// Reads these columns and rows. Dark is wall, green the start, red a goal, and blue a drawn path.
/// The shades are given up before the maze is built, since both may be large.
MarkedMaze read_pixels(Shades shades, Stretch columns, Stretch rows, const Reading& reading);

}  // namespace mazemill
