// The facts about a grid's floor that tell whether it is a maze's.
#pragma once

#include "formats/read/judge/ends.hpp"
#include "maze/box.hpp"
#include "maze/raster_walls.hpp"

namespace mazemill {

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
  bool is_framed() const {
    return std::min(size.width, size.height) >= least_framed_side && is_frame(gaps, size);
  }
};

/// What takes a walk over the floor.
struct FloorWalk {
  FloorWalk(const BitGrid& open, const KnownEnds& known);

  double cohesion = 0;  ///< the share of the floor that its largest piece has
  bool joins_ends = false;
};

}  // namespace mazemill
