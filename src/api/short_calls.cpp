// The functions of the public header mazemill.hpp.
#include <fmt/format.h>

#include "api/call.hpp"
#include "jobs/solve.hpp"
#include "jobs/solver_runner.hpp"
#include "mazemill/mazemill.hpp"
#include "sources/generated_source.hpp"
#include "sources/maze_maker.hpp"

namespace mazemill {

Maze generate_maze(const GeneratorSpec& generator, Size size, std::uint64_t seed,
                   std::uint64_t index) {
  const CheckedRecipe recipe({.sizes = {size}, .seed = seed}, {generator});
  Maze maze;
  Query corners;
  MazeMaker(recipe, generator, size).make({index}, maze, corners);
  return maze;
}

Answer solve_maze(const SolverSpec& solver, const Maze& maze, const Query& query, Moves moves) {
  require_moves(solver, moves);
  if (const std::string fault = query_fault(maze, query); !fault.empty())
    throw Error("the maze: " + fault);
  SolverRunner runner(solver, moves);
  Verdict verdict = runner.run(maze, query).verdict;
  cross_check(maze, query, moves, {&verdict, 1});
  if (verdict.status != Status::invalid) return runner.answer();
  throw Error(fmt::format("the maze: the answer of {} is invalid: {}", solver.text, verdict.fault));
}

// Not through `solve`, which refuses a size or a generator that is given twice.
void run_experiment(const Registry& registry, const Experiment& experiment,
                    const std::function<void(const Result&)>& take) {
  std::vector<GeneratorSpec> generators;
  generators.reserve(experiment.generators.size());
  for (const std::string& spec : experiment.generators)
    generators.push_back(registry.generator(spec));
  const CheckedRecipe recipe({.sizes = experiment.sizes,
                              .count = experiment.count,
                              .seed = experiment.seed,
                              .solvable = experiment.solvable},
                             generators);
  const SolverChoice solvers(registry, experiment.solvers, {"bfs", "dfs"}, experiment.moves,
                             {experiment.moves});
  const auto take_block = [&](const SolvedBlock& block) {
    for (const Row& row : block.rows) {
      take({row.generator, row.size, row.maze, row.solver, row.status, row.path_length,
            row.path_cost, row.expanded.value_or(0), row.time_ns, row.generate_ns.value_or(0)});
    }
  };
  Messages silence;
  SolveJob{solvers, silence}.run(*generated_source(recipe, silence, {}), {take_block},
                                 schedule_for({.threads = experiment.threads}, silence));
}

}  // namespace mazemill
