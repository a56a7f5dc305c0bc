#pragma once

#include <optional>
#include <string>

#include "engine/pipeline.hpp"
#include "sources/recipe.hpp"
#include "store/existing.hpp"

namespace mazemill {

/// What this process did, which is less than the whole if it resumed.
struct GenerateResult {
  std::uint64_t mazes = 0;
  std::uint64_t draws = 0;
  std::uint64_t file_bytes = 0;
  double seconds = 0;
};

/// Empty if the dataset was to be resumed and is finished already.
std::optional<GenerateResult> generate_dataset(const Recipe& recipe, const std::string& path,
                                               Existing existing, Schedule schedule,
                                               Messages& messages);

}  // namespace mazemill
