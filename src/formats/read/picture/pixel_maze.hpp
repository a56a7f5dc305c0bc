// A picture with one pixel for each tile.
#pragma once

#include "formats/read/picture/lattice.hpp"

namespace mazemill {

/// Whether walls and corridors are mostly one pixel wide.
bool is_fine_grained(const Shades& shades);
/// For such a picture: empty unless it is a framed maze in a blank margin that holds no end.
std::optional<Shades> inside_margin(const Shades& shades);
/// Empty unless the picture is a smaller one with each pixel made a square of several.
std::optional<Shades> scaled_down(const Shades& shades);

/// The pixels that are not dark.
BitGrid floor_of(const Shades& shades);
/// Green is the start and red a goal. Fails at any other strong colour but the blue of a path.
Ends ends_in_pixels(const Shades& shades, const ReadContext& context);

}  // namespace mazemill
