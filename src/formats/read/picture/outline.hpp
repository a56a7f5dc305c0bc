// The frame of a drawn maze that has no lattice, such as a round one.
#pragma once

#include <optional>

#include "formats/read/picture/marks.hpp"
#include "formats/read/picture/regions.hpp"

namespace mazemill {

struct Outline {
  std::vector<Stretch> rows;  ///< the pixels of each row that lie inside it
  Region corridors;           ///< the largest piece of floor
  std::vector<Gap> gaps;      ///< the middle of each opening, in reading order

  bool is_rectangle() const;
  bool contains(Point p) const;
  /// The floor inside it, without the bays that a wavy frame leaves outside itself.
  BitGrid floor(const Shades& shades) const;
  /// A blob outside it belongs to the nearest gap.
  std::vector<Blob> blobs(const Shades& shades) const;
};

/// Empty unless dark walls shut the floor in, but for a few gaps.
std::optional<Outline> outline_of(const Shades& shades);

}  // namespace mazemill
