// One maze, then a batch, without the command line.
#include <iostream>
#include <mazemill/mazemill.hpp>

int main() {
  using namespace mazemill;
  const Registry registry = builtin_registry();

  const Maze maze = generate_maze(registry.generator("wilson"), {32, 32}, /*seed=*/7);
  const Answer answer = solve_maze(registry.solver("bfs"), maze, {{0, 0}, {{31, 31}}});
  std::cout << answer.path.size() << '\n';

  const Experiment experiment{
      .generators = {"wilson"}, .sizes = {{32, 32}}, .count = 100, .seed = 7, .solvers = {"bfs"}};
  std::uint64_t moves = 0;
  run_experiment(registry, experiment, [&](const Result& result) { moves += result.path_length; });
  std::cout << moves << '\n';
}
