// Finds a maze's subgoals, and follows straight ways.
#include "solvers/subgoals.hpp"

#include <algorithm>
#include <cstdlib>

namespace mazemill::solvers {

Line::Line(Point from, Point to) {
  const int across = std::abs(to.x - from.x);
  const int along = std::abs(to.y - from.y);
  const unsigned is_rightward = to.x > from.x ? 1 : 0;
  const unsigned is_downward = to.y > from.y ? 1 : 0;
  constexpr std::array by_heading{Move::up_left, Move::up_right, Move::down_left, Move::down_right};
  diagonal = by_heading[is_rightward + 2 * is_downward];
  straight = static_cast<Move>(across > along ? 2 * is_rightward : 1 + 2 * is_downward);
  diagonals = std::min(across, along);
  straights = std::abs(across - along);
}

Subgoals::Subgoals(const Maze& maze) : maze_(maze), nodes_(maze.slots(), no_node) {
  moves_.fill(maze);
  std::vector<std::uint8_t> stopped(maze.slots());
  maze.for_each_cell([&](Cell cell) {
    stopped[cell] = is_subgoal(cell) ? Maze::side_bits : ~moves_[cell];
    if (!is_subgoal(cell)) return;
    nodes_[cell] = points_.size();
    points_.push_back(maze.point(cell));
  });
  stops_.assign(maze, stopped);
}

bool Subgoals::is_open(Point from, const Line& line) const {
  Cell at = maze_.cell(from);
  const auto runs = [&](Move move, int steps) {
    for (; steps > 0 && (moves_[at] & bit_of(move)) != 0; --steps) at += maze_.offset(move);
    return steps == 0;
  };
  return runs(line.diagonal, line.diagonals) && runs(line.straight, line.straights);
}

}  // namespace mazemill::solvers
