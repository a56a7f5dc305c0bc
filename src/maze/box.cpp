// Finds a box by the word, and copies what is in it.
#include "maze/box.hpp"

#include <algorithm>
#include <bit>

namespace mazemill {

Box box_round(const BitGrid& tiles, bool are_set) {
  const auto [width, height] = tiles.size();
  Point first{width, height};
  Point last{-1, -1};
  for (int y = 0; y < height; ++y) {
    for (int x = 0; const std::uint64_t stored : tiles.row(y)) {
      const std::uint64_t inside = ~std::uint64_t{0} >> std::max(x + 64 - width, 0);
      if (const std::uint64_t word = are_set ? stored : ~stored & inside; word != 0) {
        first = {std::min(first.x, x + std::countr_zero(word)), std::min(first.y, y)};
        last = {std::max(last.x, x + 63 - std::countl_zero(word)), y};
      }
      x += 64;
    }
  }
  return last.y < 0 ? Box{} : Box{first, {last.x - first.x + 1, last.y - first.y + 1}};
}

BitGrid part_of(const BitGrid& tiles, Box box) {
  BitGrid part(box.size);
  for (Point at; at.y < box.size.height; ++at.y) {
    for (at.x = 0; at.x < box.size.width; ++at.x) {
      if (tiles.test(box.first + at)) part.set(at);
    }
  }
  return part;
}

}  // namespace mazemill
