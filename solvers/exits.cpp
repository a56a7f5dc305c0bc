// Walks each diagonal once, and jumps to both sides of it.
#include "solvers/exits.hpp"

namespace mazemill::solvers {

Exits::Exits(const Maze& maze, const Subgoals& subgoals) {
  resize_scratch(firsts_, maze.slots());
  const MoveTable& moves = subgoals.moves();
  std::vector<std::uint8_t> stopped(maze.slots());
  maze.for_each_cell([&](Cell cell) { stopped[cell] = stopped_moves(moves[cell]); });
  Stops stops;
  stops.assign(maze, stopped);

  const auto jump = [&](Point from, Move move) {
    if ((moves[maze.cell(from)] & bit_of(move)) == 0) return;
    const Cell stop = maze.cell(moved(from, move, stops.steps_to_next(from, move)));
    if ((forcing_moves[moves[stop]] & bit_of(move)) != 0) lists_.push_back(subgoals.node_at(stop));
  };
  maze.for_each_cell([&](Cell first) {
    for (const Move side : straight_moves) {
      const Move diagonal = diagonal_after(side);
      if (moves[first] == 0 || (moves[first] & bit_of(opposite(diagonal))) != 0) continue;
      for (Point at = maze.point(first);; at = at + step_of(diagonal)) {
        // A cell's own jump to this side is in the list of the diagonal before.
        if (maze.cell(at) != first) jump(at, side);
        firsts_[maze.cell(at)][index_of(side)] = lists_.size();
        jump(at, second_half(diagonal));
        if ((moves[maze.cell(at)] & bit_of(diagonal)) == 0) break;
      }
      lists_.push_back(no_node);
    }
  });
  lists_.shrink_to_fit();
}

}  // namespace mazemill::solvers
