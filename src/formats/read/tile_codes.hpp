// One maze from an array of codes: 0 open, 1 wall, 2 start, 3 end, 4 path.
#pragma once

#include <fmt/core.h>

#include <cmath>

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

/// `code_of` turns each of the values, which are in reading order, into its code.
MarkedMaze maze_from_codes(const auto& values, auto code_of, Kind kind, Size size,
                           std::uint64_t index, const Reading& reading) {
  BitGrid open(size);
  Ends ends(reading);
  std::optional<Point> start;
  for (std::size_t i = 0; i < values.size(); ++i) {
    const Point tile{static_cast<int>(i % size.width), static_cast<int>(i / size.width)};
    const double code = code_of(values[i]);
    if (!(code >= 0 && code <= 4) || code != std::floor(code)) {
      reading.fail({}, fmt::format("maze {} has {} at {},{}, which is no tile code", index,
                                   values[i], tile.x, tile.y));
    }
    const Point cell = kind == Kind::walls ? Point{tile.x / 2, tile.y / 2} : tile;
    if (code != 1) open.set(tile);
    if (code == 2) ends.mark_start(*(start = cell), {});
    if (code == 3) ends.mark_goal(cell, {});
  }
  if (start && !ends.has_goal() && reading.options.goals.empty()) {
    if (size.cells() > 1 && size != Size{3, 3})
      reading.assume("a maze marks a start and no goal, so the start is taken to cover the goal");
    ends.mark_goal(*start, {});
  }
  return kind == Kind::walls ? ends.settle(walls_from_raster(open), {}) : ends.settle_tiles(open);
}

}  // namespace mazemill
