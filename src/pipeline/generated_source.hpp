#pragma once

#include <memory>

#include "pipeline/pipeline.hpp"
#include "pipeline/recipe.hpp"

namespace mazemill {

/// The recipe's mazes, in the blocks of its plan. Throws a UsageError if it cannot be followed.
std::unique_ptr<Source> generated_source(Recipe recipe, Messages& messages);

}  // namespace mazemill
