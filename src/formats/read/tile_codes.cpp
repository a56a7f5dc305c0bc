// Reads tile codes many at a time, and looks closer only where there is a mark.
#include "formats/read/tile_codes.hpp"

namespace mazemill {

void for_each_mark(TileCodes codes, Size size,
                   const std::function<void(Point, std::uint8_t)>& visit) {
  constexpr std::size_t run = 128;
  for (std::size_t first = 0; first < codes.size(); first += run) {
    const TileCodes some = codes.subspan(first, std::min(run, codes.size() - first));
    std::uint8_t bits = 0;
    for (const std::uint8_t code : some) bits |= code;
    for (std::size_t i = 0; bits > 1 && i < some.size(); ++i) {
      if (some[i] > 1) visit(point_at(first + i, size), some[i]);
    }
  }
}

BitGrid tiles_but(std::uint8_t code, TileCodes codes, Size size) {
  return tiles_without({reinterpret_cast<const char*>(&code), 1},
                       {reinterpret_cast<const char*>(codes.data()), codes.size()}, size);
}

void refuse_code(double value, Point tile, std::uint64_t index, const Reading& reading) {
  reading.fail(
      {},
      say("maze {} has {} at {}, which is neither wall nor a code: 0 open, 2 start, 3 goal, 4 path",
          index, value, tile));
}

Ends ends_in_codes(TileCodes codes, Kind kind, Size size, std::uint64_t index,
                   const Reading& reading) {
  Ends ends;
  for_each_mark(codes, size, [&](Point tile, std::uint8_t code) {
    if (Tile{code} > Tile::path) refuse_code(code, tile, index, reading);
    if (Tile{code} == Tile::start) ends.mark_start(cell_at(kind, tile), {}, reading);
    if (Tile{code} == Tile::goal) ends.marked.goals.push_back(cell_at(kind, tile));
  });
  return ends;
}

MarkedMaze maze_from_codes(TileCodes codes, Kind kind, Size size, const Ends& ends,
                           const Reading& reading) {
  return kind == Kind::walls ? settle(walls_from_raster(codes, size), {}, ends, reading)
                             : settle_tiles(tiles_but(1, codes, size), ends, reading);
}

}  // namespace mazemill
