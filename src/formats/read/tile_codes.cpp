// Reads tile codes eight at a time, and looks closer only where there is a mark.
#include "formats/read/tile_codes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>

namespace mazemill {
namespace {

constexpr std::uint64_t every_byte = 0x0101010101010101;

std::uint64_t eight_at(std::span<const std::uint8_t> codes, std::size_t first) {
  std::uint64_t eight = 0;
  if (first + sizeof eight <= codes.size()) {
    std::memcpy(&eight, &codes[first], sizeof eight);
  } else {
    std::memcpy(&eight, &codes[first], codes.size() - first);
  }
  return eight;
}

}  // namespace

void refuse_code(double value, std::size_t position, Size size, std::uint64_t index,
                 const Reading& reading) {
  reading.fail({}, fmt::format("maze {} has {} at {},{}, which is no tile code", index, value,
                               position % size.width, position / size.width));
}

MarkedMaze maze_from_codes(std::span<const std::uint8_t> codes, Kind kind, Size size,
                           std::uint64_t index, const Reading& reading) {
  BitGrid open(size);
  Ends ends(reading);
  std::optional<Point> start;
  const auto look_closer = [&](Point tile, std::size_t position) {
    const auto code = static_cast<Tile>(codes[position]);
    const Point cell = kind == Kind::walls ? Point{tile.x / 2, tile.y / 2} : tile;
    if (code > Tile::path) refuse_code(codes[position], position, size, index, reading);
    if (code != Tile::wall) open.set(tile);
    if (code == Tile::start) ends.mark_start(*(start = cell), {});
    if (code == Tile::goal) ends.mark_goal(cell, {});
  };
  for (int y = 0; y < size.height; ++y) {
    const std::size_t row = static_cast<std::size_t>(y) * size.width;
    auto* bits = reinterpret_cast<std::uint8_t*>(open.row(y).data());
    for (int x = 0; x < size.width; x += 8) {
      const std::uint64_t eight = eight_at(codes, row + x);
      if ((eight & ~every_byte) == 0) [[likely]] {
        // The product gathers the low bit of each byte in its top byte.
        bits[x / 8] = ((eight ^ every_byte) * 0x0102040810204080) >> 56;
        continue;
      }
      for (int near = x; near < std::min(x + 8, size.width); ++near)
        look_closer({near, y}, row + near);
    }
  }
  open.trim();
  if (start && !ends.has_goal() && reading.options.goals.empty()) {
    if (size.cells() > 1 && size != Size{3, 3})
      reading.assume("a maze marks a start and no goal, so the start is taken to cover the goal");
    ends.mark_goal(*start, {});
  }
  return kind == Kind::walls ? ends.settle(walls_from_raster(open), {}) : ends.settle_tiles(open);
}

}  // namespace mazemill
