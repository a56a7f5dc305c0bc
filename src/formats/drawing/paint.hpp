// The colour of each tile, which for an expanded one tells when the search came to it.
#pragma once

#include <string>
#include <vector>

#include "formats/drawing/drawing.hpp"
#include "formats/drawing/picture.hpp"

namespace mazemill {

/// A tile's code, or after those a shade, from the first cell expanded to the last. The high byte
/// is the level of the ground, which darkens it.
using Paint = std::uint16_t;

constexpr Paint paint_of(Tile tile) { return static_cast<Paint>(tile); }
constexpr bool is_end(Paint paint) {
  return paint == paint_of(Tile::start) || paint == paint_of(Tile::goal);
}
constexpr Paint ground_paint(unsigned level) { return static_cast<Paint>(level << 8); }
constexpr unsigned level_of(Paint paint) { return paint >> 8; }
constexpr Paint without_ground(Paint paint) { return paint & 0xFF; }
inline constexpr Paint first_shade = paint_of(Tile::path) + 1;
inline constexpr Paint shade_count = 32;

/// The shades grow steadily darker, so that their order shows without colour too.
Colour colour_of(Paint paint);
/// "#0046be"
std::string hex_colour_of(Paint paint);

/// For each tile of the raster, without the path. A passage is shaded with the later of its cells.
std::vector<Paint> paints_of(const Panel& panel);
/// The tiles that the path goes through, in order.
std::vector<Point> tiles_of_path(const Panel& panel);
/// Only the two ends, and the cells at which it turns.
std::vector<Point> corners_of_path(const Panel& panel);

}  // namespace mazemill
