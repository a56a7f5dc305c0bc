// Telling a wall maze from its raster, and getting it back.
#pragma once

#include "maze/raster.hpp"

namespace mazemill {

/// In tiles: one cell, and the frame on both sides of it.
inline constexpr int least_framed_side = 3;

using TileCodes = std::span<const std::uint8_t>;

inline bool is_wall(std::uint8_t code) { return code == 1; }

/// Whether the codes have open cells inside a closed frame, and a post at each corner.
bool is_raster_of_walls(TileCodes codes, Size size);

/// Without the wall that pads it, right and below, but with one row and column for a frame.
Size unpadded_size(TileCodes tiles, Size size);
/// Empty if the tiles are.
std::vector<std::uint8_t> top_left(TileCodes tiles, Size size, Size part);

/// The wall maze that such codes show.
Maze walls_from_raster(TileCodes codes, Size size);

/// From a position in reading order.
inline Point point_at(std::size_t tile, Size size) {
  return {static_cast<int>(tile % size.width), static_cast<int>(tile / size.width)};
}

}  // namespace mazemill
