// Blobs of colour in a drawing, and the ends that they mark.
#pragma once

#include "formats/read/picture/lattice.hpp"

namespace mazemill {

/// In pixels: how far outside a gap an arrow or a dot may stand, and still mark it.
inline constexpr double reach_of_mark = 40;

struct Blob {
  Hue hue;
  std::vector<Point> cells;  ///< those that it covers most; the very most comes first
  bool is_path = false;      ///< too long to be a mark
};

/// A blob just outside the frame belongs to the gap that it stands before.
std::vector<Blob> blobs_on_lattice(const Shades& shades, const Tracing& tracing);

/// Green is the start and red a goal. A lone blue stands in for whichever of them is missing.
/// Where an end is lacking, any other mark is a doubt about it.
Ends ends_of(const std::vector<Blob>& blobs, const ReadContext& context);

}  // namespace mazemill
