// The functions of the public header mazemill.hpp.
#include "core/say.hpp"
#include "jobs/solver_runner.hpp"
#include "mazemill/jobs.hpp"
#include "mazemill/mazemill.hpp"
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

Answer solve_maze(const SolverSpec& solver, const Maze& maze, const Query& query,
                  const Movement& movement) {
  require_movement(solver, movement);
  if (!as_diagonal_cost(movement.diagonal_cost))
    throw UsageError("`diagonal_cost`: it must be a number from 1 to 2");
  if (const Diagnostic fault = movement_fault(maze.kind(), movement); !fault.empty())
    throw UsageError(fault);
  if (const Diagnostic fault = query_fault(maze, query); !fault.empty())
    throw Error("the maze: " + fault);
  SolverRunner runner(solver, movement);
  Verdict verdict = runner.run(maze, query).verdict;
  cross_check(maze, query, movement, {&verdict, 1});
  if (verdict.status != Status::invalid) return runner.answer();
  throw Error(say("the maze: the answer of {} is invalid: {}", solver.text, verdict.fault));
}

void run_experiment(const Registry& registry, const Experiment& experiment,
                    const std::function<void(const Result&)>& take) {
  const auto on_row = [&](const Row& row, std::string_view /*path*/) {
    take({row.generator, row.size, row.maze, row.solver, row.status, row.path_length, row.path_cost,
          row.expanded.value_or(0), row.time_ns, row.generate_ns.value_or(0)});
  };
  // With a listener, a wrong answer is a result and does not end the run.
  const auto ignore = [](Severity /*severity*/, std::string_view /*text*/) {};
  solve(Recipe{.generators = experiment.generators,
               .sizes = experiment.sizes,
               .count = experiment.count,
               .seed = experiment.seed,
               .solvable = experiment.solvable},
        {.solvers = experiment.solvers,
         .moves = experiment.moves,
         .on_row = on_row,
         .rethrows = true},
        {.registry = &registry, .threads = experiment.threads, .on_message = ignore});
}

}  // namespace mazemill
