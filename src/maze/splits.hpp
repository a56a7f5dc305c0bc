// Which split a maze belongs to.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "maze/names.hpp"
#include "mazemill/options.hpp"

namespace mazemill {

inline constexpr std::array<std::string_view, 3> split_names{"train", "val", "test"};

inline std::string_view name_of(Split split) {
  return split_names[static_cast<std::size_t>(split)];
}
inline std::optional<Split> split_named(std::string_view name) {
  return enum_named<Split>(name, split_names);
}

/// What a recipe or a file says of where a maze comes from.
struct Provenance {
  std::optional<Split> split = {};
  bool is_as_generated = false;  ///< so a tile maze is not the raster of a wall maze
};

/// What its split follows: the `canonical_hash` of its walls, or of its costs if it has no walls.
/// For tiles that show a wall maze, with any padding, gaps in the frame or no frame, it is that of
/// the wall maze.
std::uint64_t layout_of(const Maze& maze, Provenance provenance = {});

/// Eight in ten layouts are for training, one for validation and one for testing.
Split split_of(std::uint64_t layout);

}  // namespace mazemill
