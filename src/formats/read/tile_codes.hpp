// One maze from an array of codes: 0 open, 1 wall, 2 start, 3 end, 4 path.
#pragma once

#include "formats/read/grid/symbol_grid.hpp"

namespace mazemill {

/// Visits each tile whose code is past that of a wall, in reading order.
void for_each_mark(TileCodes codes, Size size,
                   const std::function<void(Point, std::uint8_t)>& visit);

/// The tiles that are not this code.
BitGrid tiles_but(std::uint8_t code, TileCodes codes, Size size);
/// Fails at a code that means nothing, and at a second start.
Ends ends_in_codes(TileCodes codes, Kind kind, Size size, std::uint64_t index,
                   const Reading& reading);

[[noreturn]] void refuse_code(double value, Point tile, std::uint64_t index,
                              const Reading& reading);

/// Those of a wall maze must be known to be a raster of one.
MarkedMaze maze_from_codes(TileCodes codes, Kind kind, Size size, const Ends& ends,
                           const Reading& reading);

}  // namespace mazemill
