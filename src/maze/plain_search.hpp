// The search that decides when solvers disagree.
#pragma once

#include <optional>

#include "maze/path_cost.hpp"
#include "mazemill/maze.hpp"

namespace mazemill {

/// The cost to the nearest goal, if any can be reached. This is the checker's own search: slow,
/// obvious, and sharing nothing with the solvers.
std::optional<PathCost> plain_search(const Maze& maze, const Query& query, Moves moves);

/// Whether the rules allow a move from an open cell, worked out from the four sides alone.
bool is_allowed(const Maze& maze, Cell from, Move move);

}  // namespace mazemill
