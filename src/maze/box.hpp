// A rectangle within a grid.
#pragma once

#include "mazemill/bit_grid.hpp"

namespace mazemill {

struct Box {
  Point first;
  Size size;

  Point within(Point at) const { return {at.x - first.x, at.y - first.y}; }
  bool holds(Point at) const { return size.contains(within(at)); }
  bool is_clear_of_border(Size whole) const {
    return first.x > 0 && first.y > 0 && first.x + size.width < whole.width &&
           first.y + size.height < whole.height;
  }
};

/// The least box round the tiles that are set, or round those that are not.
Box box_round(const BitGrid& tiles, bool are_set);
BitGrid part_of(const BitGrid& tiles, Box box);

}  // namespace mazemill
