#pragma once

#include <memory>

#include "engine/pipeline.hpp"
#include "sources/recipe.hpp"

namespace mazemill {

/// The recipe's mazes, in the blocks of its plan. Throws a UsageError if it cannot be followed.
std::unique_ptr<Source> generated_source(Recipe recipe, Messages& messages);

}  // namespace mazemill
