// A maze's border: its gaps, and how many a frame may have.
#pragma once

#include <algorithm>

#include "mazemill/bit_grid.hpp"

namespace mazemill {

/// An opening in a maze's outer border.
struct Gap {
  Point cell;
  Move side;
};

/// Four gaps are a way in on each side. A tiny maze may have fewer, and a large one a tenth of its
/// border.
inline bool is_frame(std::size_t gaps, Size size) {
  const auto half_border = static_cast<std::size_t>(size.width) + size.height;
  return gaps <= std::min(half_border / 2, std::max<std::size_t>(4, half_border / 5));
}

/// Visits each cell at the edge of a grid once, in reading order.
template <class Visit>
void for_each_in_border(Size size, Visit visit) {
  const Point last = size.last();
  for (int y = 0; y <= last.y; ++y) {
    const int step = y == 0 || y == last.y ? 1 : std::max(last.x, 1);
    for (int x = 0; x <= last.x; x += step) visit(Point{x, y});
  }
}

template <class Test>
std::size_t count_in_border(Size size, Test test) {
  std::size_t count = 0;
  for_each_in_border(size, [&](Point at) { count += test(at) ? 1 : 0; });
  return count;
}

template <class Test>
bool any_corner(Size size, Test test) {
  const Point last = size.last();
  return test(Point{}) || test(Point{last.x, 0}) || test(Point{0, last.y}) || test(last);
}

inline bool has_open_corner(const BitGrid& open) {
  return any_corner(open.size(), [&](Point at) { return open.test(at); });
}

}  // namespace mazemill
