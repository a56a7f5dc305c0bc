// A textbook search for the cheapest path, to check the solvers by.
#include "maze/plain_search.hpp"

#include <deque>
#include <vector>

namespace mazemill {
namespace {

struct Visit {
  Cell cell;
  PathCost cost;
};

}  // namespace

bool is_allowed(const Maze& maze, Cell from, Move move) {
  if (!is_diagonal(move)) return maze.can_move(from, move);
  const Move across = step_of(move).x < 0 ? Move::left : Move::right;
  const Move along = step_of(move).y < 0 ? Move::up : Move::down;
  return maze.can_move(from, across) && maze.can_move(maze.neighbour(from, across), along) &&
         maze.can_move(from, along) && maze.can_move(maze.neighbour(from, along), across);
}

// Dijkstra's algorithm. Each kind of move has a queue, which stays in order of cost by itself.
std::optional<PathCost> plain_search(const Maze& maze, const Query& query, Moves moves) {
  std::vector<bool> is_goal(maze.slots());
  for (const Point goal : query.goals) is_goal[maze.cell(goal)] = true;
  std::vector<bool> is_done(maze.slots());
  std::deque<Visit> straight{{maze.cell(query.start), {}}};
  std::deque<Visit> diagonal;

  while (!straight.empty() || !diagonal.empty()) {
    const bool take_straight =
        diagonal.empty() ||
        (!straight.empty() && straight.front().cost.value() <= diagonal.front().cost.value());
    std::deque<Visit>& queue = take_straight ? straight : diagonal;
    const auto [cell, cost] = queue.front();
    queue.pop_front();
    if (is_done[cell]) continue;
    is_done[cell] = true;
    if (is_goal[cell]) return cost;

    for (unsigned i = 0; i < static_cast<unsigned>(moves); ++i) {
      const auto move = static_cast<Move>(i);
      const Cell next = maze.neighbour(cell, move);
      if (!is_allowed(maze, cell, move) || is_done[next]) continue;
      if (is_diagonal(move)) {
        diagonal.push_back({next, {cost.straight, cost.diagonal + 1}});
      } else {
        straight.push_back({next, {cost.straight + 1, cost.diagonal}});
      }
    }
  }
  return std::nullopt;
}

}  // namespace mazemill
