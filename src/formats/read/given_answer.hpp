// One answer to be scored, in whichever form it came.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "mazemill/diagnostic.hpp"
#include "mazemill/grid.hpp"

namespace mazemill {

/// One of the first three is set, unless the answer is that there is no path, or no move to make.
struct GivenAnswer {
  Diagnostic fault = {};  ///< why there is nothing to grade; any moves lead up to it
  std::vector<Move> moves = {};
  std::vector<std::uint8_t> tiles = {};  ///< over the raster: a mask of 0 and 1, or labels
  /// Another mask, if the values may be logits and it differs.
  std::vector<std::uint8_t> above_zero = {};
  bool are_labels = false;
  bool says_unreachable = false;
  std::optional<Point> first_cell = {};  ///< if the moves were given as cells
  std::string sample = {};
};

}  // namespace mazemill
