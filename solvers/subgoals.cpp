// Finds a maze's subgoals, and measures its straight runs.
#include "solvers/subgoals.hpp"

namespace mazemill::solvers {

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
  measure_runs();
}

// One pass for the moves that lead to an earlier cell, and one back for the others.
void Subgoals::measure_runs() {
  resize_scratch(runs_, maze_.slots());
  const auto measure = [&](Cell cell, std::array<Move, 4> some) {
    for (const Move move : some) {
      const int beyond = runs_[maze_.neighbour(cell, move)][index_of(move)];
      runs_[cell][index_of(move)] =
          (moves_[cell] & bit_of(move)) != 0 ? std::min(beyond + 1, longest_run) : 0;
    }
  };
  const Cell first = maze_.cell({0, 0});
  const Cell last = maze_.cell(maze_.size().last());
  for (Cell cell = first; cell <= last; ++cell)
    measure(cell, {Move::left, Move::up, Move::up_left, Move::up_right});
  for (Cell cell = last; cell >= first; --cell)
    measure(cell, {Move::right, Move::down, Move::down_left, Move::down_right});
}

}  // namespace mazemill::solvers
