// A maze's costs as a few levels of ground, which can be told apart by eye.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "mazemill/maze.hpp"

namespace mazemill {

struct Relief {
  static constexpr unsigned level_count = 9;

  /// From 0, for each tile of the raster. There are none if the maze has no costs.
  std::vector<std::uint8_t> levels = {};
  /// What stands for each level in plain text: its cost if all are digits, and else its rank
  /// from 1.
  std::string digits = {};
  std::string least = {};  ///< of the costs, as a key gives it
  std::string most = {};
};

/// The levels go by rank among the different costs, so that one huge cost does not flatten the
/// rest.
Relief relief_of(const Maze& maze);

}  // namespace mazemill
