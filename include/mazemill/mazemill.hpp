// All that a solver or a generator needs, and short ways to run one. Whole jobs are in jobs.hpp.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "mazemill/cli.hpp"
#include "mazemill/error.hpp"
#include "mazemill/registry.hpp"
#include "mazemill/scratch.hpp"

namespace mazemill {

/// The maze that `mazemill run` makes at this index of its group, with its ends at the corners.
Maze generate_maze(const GeneratorSpec& generator, Size size, std::uint64_t seed,
                   std::uint64_t index = 0);

/// Throws an Error if an end is blocked or outside, or if the checker refuses the answer.
Answer solve_maze(const SolverSpec& solver, const Maze& maze, const Query& query,
                  const Movement& movement = {});

/// The options of `mazemill run` under the same names. Set them by name: more may be added.
struct Experiment {
  std::vector<std::string> generators = {"backtracker"};
  std::vector<Size> sizes = {{64, 64}};
  std::uint64_t count = 1000;
  std::uint64_t seed = 0;
  bool solvable = false;
  std::vector<std::string> solvers = {};  ///< by default bfs and dfs; astar with eight moves
  Moves moves = Moves::four;
  unsigned threads = 0;  ///< 0 for as many as the process may use
};

/// The columns of results.csv under the same names. Its text lasts only for the call.
struct Result {
  std::string_view generator;
  Size size;
  std::uint64_t maze = 0;
  std::string_view solver;
  Status status = Status::solved;
  std::uint64_t path_length = 0;
  double path_cost = 0;
  std::uint64_t expanded = 0;
  std::uint64_t time_ns = 0;
  std::uint64_t generate_ns = 0;
};

/// Generates, solves and checks in parallel. `take` gets the results in order, one at a time.
void run_experiment(const Registry& registry, const Experiment& experiment,
                    const std::function<void(const Result&)>& take);

}  // namespace mazemill
