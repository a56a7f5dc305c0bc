// Prints the cells of a small maze in the order in which A* expands them.
#include <iostream>
#include <mazemill/mazemill.hpp>

using namespace mazemill;

int main() {
  const Maze maze = generate_maze(builtin_registry().generator("wilson"), {4, 4}, 0);
  const Query query{{0, 0}, {{3, 3}}};
  std::vector<Point> order;

  const SolverSpec spec = builtin_registry().solver("astar");
  const auto solver = spec.info.make(spec.arguments, Moves::four);
  solver->reserve(maze.size());
  solver->prepare(maze);
  Answer answer;
  solver->solve_observed(query, answer, [&](Cell cell) { order.push_back(maze.point(cell)); });

  for (const Point point : order) std::cout << point.x << ',' << point.y << '\n';
}
