// An answer as a model outputs it: a number for each tile, or a score for each tile and class.
#pragma once

#include <span>

#include "formats/read/given_answer.hpp"

namespace mazemill {

using Shape = std::vector<std::uint64_t>;

/// Maze-Hard's labels, which are the most classes that a tile may have.
inline constexpr std::uint64_t label_classes = 6;

/// Empty if values of this shape cannot be meant for this raster. A mask is set from 0.5, or
/// from 0 if it `may_be_logits` and has a value too far below 0 to be noise.
std::optional<GivenAnswer> answer_in_tiles(std::span<const double> values, Shape shape, Size raster,
                                           bool may_be_logits = false);

}  // namespace mazemill
