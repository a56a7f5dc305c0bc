// The two kinds of file that fall into blocks by themselves.
#pragma once

#include <functional>
#include <map>
#include <optional>

#include "engine/pipeline.hpp"
#include "formats/read/context.hpp"
#include "io/input_file.hpp"

namespace mazemill {

/// Gives a file's blocks, with shares of that file alone. It may be called again after an Error.
using NextBlock = std::function<std::optional<Block>()>;

/// A query lies on a map's land, or wholly on its water.
struct ScenarioMap {
  std::shared_ptr<const SharedMap> land;
  std::shared_ptr<const SharedMap> water;  ///< null if it has none
};

/// Scenarios' maps, kept for later passes with all that solvers have prepared for them.
struct KeptMaps {
  std::uint64_t cells_left = 0;
  /// By path, and by whether the queries are many.
  std::map<std::pair<std::string, bool>, ScenarioMap> maps = {};
};

NextBlock dataset_blocks(std::shared_ptr<InputFile> file, const ReadContext& context);
NextBlock scenario_blocks(InputFile& file, const ReadContext& context, KeptMaps& kept);

/// What unpacking a stored maze takes besides the maze.
inline constexpr double unpacking_bytes_per_cell = 0.75;
inline Footprint footprint_of_stored(const Group& group) {
  return {group.size, unpacking_bytes_per_cell, group.costs};
}

}  // namespace mazemill
