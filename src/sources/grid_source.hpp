// The source of mazes that lie in the caller's memory.
#pragma once

#include <memory>
#include <string>

#include "engine/pipeline.hpp"
#include "io/messages.hpp"

namespace mazemill {

/// What stands for a file's name, in rows and messages.
inline constexpr std::string_view grids_source_name = "grids";

/// Throws a UsageError if the tiles, the size and the queries do not go together.
std::unique_ptr<Source> grid_source(const Grids& grids, Messages& messages);
/// A hash of all that they hold, as `Inputs` gives for files.
std::string fingerprint(const Grids& grids);

}  // namespace mazemill
