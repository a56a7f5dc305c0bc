// Distances in a small tile maze, whose whole frontier moves at once.
#pragma once

#include <optional>

#include "mazemill/bit_grid.hpp"

namespace mazemill::solvers {

struct Farthest {
  Point point;  ///< of several, the first in reading order
  std::uint64_t distance;
};

constexpr bool suits_word_flood(Size size) { return size.width <= 64 && size.height <= 64; }

/// Both take open tiles of a size that suits.
Farthest farthest_by_words(const BitGrid& open, Point start);
std::optional<std::uint64_t> distance_by_words(const BitGrid& open, Point start, Point goal);

}  // namespace mazemill::solvers
