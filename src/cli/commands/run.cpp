// `mazemill run`: solves a recipe's mazes.
#include "cli/commands/solving.hpp"

namespace mazemill {

Command run_command() {
  return {.name = "run",
          .operands = "[OPTIONS]",
          .summary = "generate mazes, solve them and report, storing none",
          .groups = {maze_options(), solving_options(), movement_options(), program_options(),
                     output_options(), resource_options()},
          .examples =
              {"mazemill run --generator backtracker,kruskal:braid=0.5 --size 16..128 --count 500",
               "mazemill run --generator caves --moves 8 --solver astar,jps --out caves",
               "mazemill run --generator obstacles:terrain=hills --solver dijkstra,astar,bfs",
               "mazemill run --external 'mine=python3 bfs.py' --solver bfs,mine --timeout 10"},
          .run = [](const Invocation& call) { solve_and_report(call, recipe_from(call)); }};
}

}  // namespace mazemill
