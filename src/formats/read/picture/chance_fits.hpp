// Tells a drawing from a small map of pixels that happens to fit a lattice.
#pragma once

#include "formats/read/picture/lattice.hpp"

namespace mazemill {

/// A few cells of a few pixels prove little, so in black and white they must fit pixel for pixel.
bool may_fit_by_chance(const Shades& shades, const Tracing& tracing);

}  // namespace mazemill
