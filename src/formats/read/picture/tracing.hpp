// Reads a maze off a lattice that a picture may have, and checks it against the pixels.
#pragma once

#include "formats/read/picture/lattice.hpp"

namespace mazemill {

/// Both fill in the maze, its gaps and the doubts. They return false if the pixels show no such
/// maze. `is_proven` says that so many of the lattice's lines are in use that it is no accident.
bool trace_walls(const Shades& shades, const Frame& frame, bool is_proven, Tracing& tracing);
bool trace_tiles(const Shades& shades, bool is_proven, Tracing& tracing);

/// A few cells of a few pixels prove little, so in black and white they must fit pixel for pixel.
bool may_fit_by_chance(const Shades& shades, const Tracing& tracing);

/// A margin in the walls' own colour reads as more wall, and closes the gaps in their frame.
void trim_thick_frame(Tracing& tracing);

}  // namespace mazemill
