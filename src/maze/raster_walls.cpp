// Looks at a raster's posts, cells and padding, two tiles at a time.
#include "maze/raster_walls.hpp"

#include <algorithm>
#include <cstring>

namespace mazemill {
namespace {

constexpr std::uint8_t wall = 1;

// Whether each of two tiles is a wall. Loads that leave no gaps can be a vector's.
std::pair<bool, bool> walls_at(const std::uint8_t* codes) {
  std::uint16_t two = 0;
  std::memcpy(&two, codes, sizeof two);
  return {(two & 0xFF) == wall, two >> 8 == wall};
}

}  // namespace

bool is_raster_of_walls(TileCodes codes, Size size) {
  if (size.cells() % 2 == 0 || std::min(size.width, size.height) < least_framed_side) return false;
  const std::size_t width = size.width;
  std::uint8_t faults = 0;
  for (std::size_t x = 0; x < width; ++x)
    faults |= (codes[x] ^ wall) | (codes.last(width)[x] ^ wall);
  for (int y = 1; y < size.height; y += 2) {
    const std::uint8_t* cells = &codes[y * width];
    const std::uint8_t* posts = cells + width;
    faults |= (cells[0] ^ wall) | (cells[width - 1] ^ wall) | (posts[width - 1] ^ wall);
    for (std::size_t x = 0; x < width / 2; ++x)
      faults |= std::uint8_t{walls_at(cells + 2 * x).second} |
                std::uint8_t{!walls_at(posts + 2 * x).first};
    if (faults != 0) return false;
  }
  return true;
}

Size unpadded_size(TileCodes tiles, Size size) {
  const auto last_open = std::find_if_not(tiles.rbegin(), tiles.rend(), is_wall);
  if (last_open == tiles.rend()) return size;
  const Point last = point_at(tiles.rend() - last_open - 1, size);
  const Size inner{last.x + 2, last.y + 2};
  if (!size.contains(inner.last())) return size;
  for (std::size_t y = 0; inner.width < size.width && y < static_cast<std::size_t>(inner.height);
       ++y) {
    if (!std::ranges::all_of(tiles.subspan(y * size.width, size.width).subspan(inner.width),
                             is_wall))
      return size;
  }
  return inner;
}

std::vector<std::uint8_t> top_left(TileCodes tiles, Size size, Size part) {
  std::vector<std::uint8_t> kept;
  for (std::size_t y = 0; !tiles.empty() && y < static_cast<std::size_t>(part.height); ++y)
    std::ranges::copy(tiles.subspan(y * size.width, part.width), std::back_inserter(kept));
  return kept;
}

Maze walls_from_raster(TileCodes codes, Size size) {
  Maze maze(Kind::walls, {size.width / 2, size.height / 2});
  const std::size_t width = size.width;
  for (int y = 0; y < maze.height(); ++y) {
    const std::uint8_t* above = &codes[2 * width * y];
    const std::uint8_t* row = above + width;
    const std::uint8_t* below = row + width;
    std::uint8_t* cells = &maze.bytes()[maze.cell({0, y})];
    const auto side = [](bool is_wall, Move move) -> std::uint8_t {
      return is_wall ? 0 : bit_of(move);
    };
    for (std::size_t x = 0; x < width / 2; ++x) {
      cells[x] = Maze::open_bit | side(walls_at(row + 2 * x).first, Move::left) |
                 side(walls_at(above + 2 * x).second, Move::up) |
                 side(walls_at(row + 2 * x + 1).second, Move::right) |
                 side(walls_at(below + 2 * x).second, Move::down);
    }
  }
  return maze;
}

}  // namespace mazemill
