// One maze from an array of codes: 0 open, 1 wall, 2 start, 3 end, 4 path.
#pragma once

#include <fmt/core.h>

#include <cmath>

#include "formats/read/ends.hpp"
#include "maze/raster.hpp"

namespace mazemill {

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
  if (start && !ends.has_goal()) ends.mark_goal(*start, {});  // the start is drawn over the goal
  return kind == Kind::walls ? ends.settle(walls_from_raster(open), {}) : ends.settle_tiles(open);
}

}  // namespace mazemill
