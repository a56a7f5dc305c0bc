// Textbook searches, which share nothing with the solvers. They decide when those disagree.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "mazemill/maze.hpp"

namespace mazemill {

/// For each slot, whether it is a goal.
std::vector<bool> goal_flags(const Maze& maze, const Query& query);

/// Whether the rules allow a move from an open cell, worked out from the four sides alone.
bool is_allowed(const Maze& maze, Cell from, Move move, const Movement& movement);
/// For a diagonal: whether the way round its corner is open that goes across first, or along.
bool has_way_round(const Maze& maze, Cell from, Move diagonal, bool across_first);

/// The cost to the nearest goal, if any can be reached.
std::optional<double> plain_search(const Maze& maze, const Query& query, const Movement& movement);

/// For each slot, the least cost of a path from the start, or of one to any of the goals. It is
/// infinite where there is none.
std::vector<double> costs_from(const Maze& maze, Point start, const Movement& movement);
std::vector<double> costs_to(const Maze& maze, std::span<const Point> goals,
                             const Movement& movement);

/// Given `costs_to`, `bit_of(move)` for each move from an open cell that starts a cheapest path.
unsigned cheapest_moves(const Maze& maze, Cell from, std::span<const double> costs_to_go,
                        const Movement& movement, double tolerance = 1e-12);
/// On four moves.
bool has_one_cheapest_path(const Maze& maze, const Query& query);

}  // namespace mazemill
