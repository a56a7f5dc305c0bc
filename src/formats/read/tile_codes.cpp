// Reads tile codes many at a time, and looks closer only where there is a mark.
#include "formats/read/tile_codes.hpp"

#include <utility>

namespace mazemill {

BitGrid tiles_but(std::uint8_t code, TileCodes codes, Size size) {
  return tiles_without({reinterpret_cast<const char*>(&code), 1},
                       {reinterpret_cast<const char*>(codes.data()), codes.size()}, size);
}

void refuse_code(std::string_view value, Point tile, std::uint64_t index,
                 const ReadContext& context) {
  context.fail(
      "maze {} has {} at {}, which is neither `wall` nor a code: 0 open, 2 start, 3 goal, 4 path",
      index, value, tile);
}

Ends ends_in_codes(TileCodes codes, Size size, std::uint64_t index, const ReadContext& context) {
  constexpr std::size_t run = 128;
  Ends ends;
  for (std::size_t first = 0; first < codes.size(); first += run) {
    const TileCodes some = codes.subspan(first, std::min(run, codes.size() - first));
    std::uint8_t bits = 0;
    for (const std::uint8_t code : some) bits |= code;
    for (std::size_t i = 0; bits > 1 && i < some.size(); ++i) {
      if (some[i] <= 1) continue;
      const Point tile = point_at(first + i, size);
      if (Tile{some[i]} > Tile::path) refuse_code(std::to_string(some[i]), tile, index, context);
      if (Tile{some[i]} == Tile::goal) ends.marked.goals.push_back(tile);
      if (Tile{some[i]} == Tile::start && std::exchange(ends.marked.start, tile) &&
          !context.options.start)
        context.fail("maze {} has several starts; leave one, or give `start`", index);
    }
  }
  return ends;
}

MarkedMaze maze_from_codes(TileCodes codes, Kind kind, Size size, Ends ends,
                           const ReadContext& context) {
  if (kind == Kind::tiles) return settle_tiles(tiles_but(1, codes, size), ends, context);
  ends.marked = ends.marked.moved([](Point tile) { return cell_at(Kind::walls, tile); });
  return settle(walls_from_raster(codes, size), {}, ends, context);
}

}  // namespace mazemill
