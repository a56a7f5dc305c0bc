// One maze from an array of codes: 0 open, 1 wall, 2 start, 3 end, 4 path.
#pragma once

#include <span>

#include "formats/read/ends.hpp"
#include "maze/raster.hpp"

namespace mazemill {

/// Whether tiles have open cells inside a closed frame, and a post at each corner. `is_wall` is
/// given a tile's position in reading order.
bool is_raster_of_walls(Size size, auto is_wall) {
  if (size.cells() % 2 == 0 || size.width < 3 || size.height < 3) return false;
  std::size_t tile = 0;
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x, ++tile) {
      const bool is_frame = x == 0 || y == 0 || x == size.width - 1 || y == size.height - 1;
      const bool is_cell = x % 2 == 1 && y % 2 == 1;
      if ((is_frame || x % 2 == y % 2) && is_wall(tile) == is_cell) return false;
    }
  }
  return true;
}

/// Fails at the value in this position, in reading order.
[[noreturn]] void refuse_code(double value, std::size_t position, Size size, std::uint64_t index,
                              const Reading& reading);

MarkedMaze maze_from_codes(std::span<const std::uint8_t> codes, Kind kind, Size size,
                           std::uint64_t index, const Reading& reading);

}  // namespace mazemill
