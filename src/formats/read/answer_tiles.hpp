// An answer as a model outputs it: a number for each tile, or a score for each tile and class.
#pragma once

#include <span>

#include "formats/read/given_answer.hpp"

namespace mazemill {

using Shape = std::vector<std::uint64_t>;

/// Empty if values of this shape cannot be meant for this raster.
std::optional<GivenAnswer> answer_in_tiles(std::span<const double> values, Shape shape,
                                           Size raster);

}  // namespace mazemill
