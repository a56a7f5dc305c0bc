// The source of mazes that a recipe describes.
#pragma once

#include <memory>

#include "engine/pipeline.hpp"
#include "io/messages.hpp"
#include "sources/recipe.hpp"

namespace mazemill {

/// The recipe must outlive it.
std::unique_ptr<Source> generated_source(const CheckedRecipe& recipe, Messages& messages,
                                         const std::stop_token& stop);

}  // namespace mazemill
