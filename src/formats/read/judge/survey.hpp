// The facts about a grid's floor that tell whether it is a maze's.
#pragma once

#include "formats/read/judge/ends.hpp"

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

/// What can be counted 64 tiles at a time.
struct FloorCounts {
  explicit FloorCounts(const BitGrid& open);

  Size size;
  std::uint64_t tiles = 0;
  std::uint64_t links = 0;    ///< pairs of them side by side
  std::uint64_t squares = 0;  ///< of two by two
  std::size_t gaps;           ///< those in the border

  double share() const { return static_cast<double>(tiles) / static_cast<double>(size.cells()); }
  /// Of the tiles inside the border.
  double inner_share() const;
  bool is_framed() const { return std::min(size.width, size.height) >= 3 && is_frame(gaps, size); }
};

/// What takes a walk over the floor.
struct FloorWalk {
  FloorWalk(const BitGrid& open, const KnownEnds& known);

  double cohesion = 0;  ///< the share of the floor that its largest piece has
  bool joins_ends = false;
};

}  // namespace mazemill
