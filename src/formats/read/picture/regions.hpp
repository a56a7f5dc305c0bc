// The connected regions of a picture's pixels, kept as runs along its rows.
#pragma once

#include <vector>

#include "formats/read/picture/geometry.hpp"
#include "formats/read/picture/shades.hpp"

namespace mazemill {

struct Run {
  int y = 0;
  Stretch x;
};

struct Region {
  std::vector<Run> runs;  ///< from the top down
  std::uint64_t area = 0;

  /// The longer side of the box round it.
  int extent() const;
  /// Its pixel that is nearest to the mean of them all.
  Point centre() const;
};

/// `rows` says which pixels of each row to look at. Pixels that meet at a corner are joined only if
/// `reach` is 1. Empty if the picture is too busy to be a drawing.
std::vector<Region> regions_of(const Shades& shades, const ShadeSet& members,
                               const std::vector<Stretch>& rows, int reach);

}  // namespace mazemill
