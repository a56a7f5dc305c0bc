// Stretches, distances and edges, in a picture or on its lattice.
#pragma once

#include <algorithm>
#include <cmath>
#include <utility>

#include "mazemill/grid.hpp"

namespace mazemill {

/// Pixels along one axis.
struct Stretch {
  int first = 0;
  int end = 0;

  int length() const { return end - first; }
};

/// The shortest that holds both. The first may be empty.
inline Stretch around(Stretch one, Stretch other) {
  if (one.length() == 0) return other;
  return {std::min(one.first, other.first), std::max(one.end, other.end)};
}

inline double distance_between(Point a, Point b) { return std::hypot(a.x - b.x, a.y - b.y); }

struct InReadingOrder {
  bool operator()(Point a, Point b) const { return std::pair(a.y, a.x) < std::pair(b.y, b.x); }
};

/// Visits the outermost row or column on one side, in reading order.
template <class Visit>
void for_each_on_edge(Size size, Move side, Visit visit) {
  const Point step = step_of(side == Move::up || side == Move::down ? Move::right : Move::down);
  Point at{side == Move::right ? size.last().x : 0, side == Move::down ? size.last().y : 0};
  for (; size.contains(at); at = at + step) visit(at);
}

}  // namespace mazemill
