// One answer to be scored, and how it is read from the form in which it came.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "io/json.hpp"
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

/// From letters, words, or a list of cells. With a `tag`, only what its last pair encloses is read.
GivenAnswer answer_in_text(std::string_view text, std::string_view tag, bool rows_first = false);
GivenAnswer answer_in_json(const Json& path, std::string_view tag);
/// From [x, y].
std::optional<Point> point_in_json(const Json& pair);

using Shape = std::vector<std::uint64_t>;

/// Maze-Hard's labels, which are the most classes that a tile may have.
inline constexpr std::uint64_t label_classes = 6;

/// From a number for each tile, or for each tile and class. Empty if the shape does not fit. A mask
/// is set from 0.5, or from 0 if it `may_be_logits` and has a value too far below 0 to be noise.
std::optional<GivenAnswer> answer_in_tiles(std::span<const double> values, Shape shape, Size raster,
                                           bool may_be_logits = false);

}  // namespace mazemill
