// Checks an answer that is given as marked tiles.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "maze/path_cost.hpp"
#include "mazemill/diagnostic.hpp"
#include "mazemill/maze.hpp"

namespace mazemill {

struct MaskCheck {
  Diagnostic fault = {};  ///< empty if the mask is a path
  bool is_undecided = false;
  PathCost cost = {};           ///< as if it were one
  std::vector<Move> path = {};  ///< between cells, if it is one
};

/// Whether the marked tiles of a raster are one simple path from the start to a goal, with none
/// left over. A path may run beside itself; then an order for its tiles has to be searched for, and
/// the check is undecided if that takes too long. Of several orders, a cheapest path is preferred.
MaskCheck check_mask(const Maze& maze, const Query& query, const Movement& movement,
                     std::span<const std::uint8_t> mask);

}  // namespace mazemill
