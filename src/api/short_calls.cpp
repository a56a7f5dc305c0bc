// The functions of the public header mazemill.hpp.
#include "engine/machine.hpp"
#include "jobs/solve.hpp"
#include "mazemill/mazemill.hpp"
#include "sources/generated_source.hpp"
#include "sources/maze_maker.hpp"

namespace mazemill {
namespace {

class CallbackJob final : public SolveJob {
 public:
  CallbackJob(const Lineup& lineup, Messages& messages,
              const std::function<void(const Result&)>& callback)
      : SolveJob(lineup, false, messages), callback_(callback) {}

 private:
  void take(SolvedBlock& block) override {
    for (const Row& row : block.rows) {
      callback_({row.generator, row.size, row.maze, row.solver, row.status, row.path_length,
                 row.path_cost, row.expanded, row.time_ns, row.generate_ns.value_or(0)});
    }
  }

  const std::function<void(const Result&)>& callback_;
};

}  // namespace

Maze generate_maze(const GeneratorSpec& generator, Size size, std::uint64_t seed,
                   std::uint64_t index) {
  const Recipe recipe{.generators = {generator}, .sizes = {size}, .seed = seed};
  recipe.check();
  Maze maze;
  Query corners;
  MazeMaker(recipe, generator, size).make(index, maze, corners);
  return maze;
}

Answer solve_maze(const SolverSpec& solver, const Maze& maze, const Query& query, Moves moves) {
  require_moves(solver, moves);
  Problem problem;
  problem.origin = std::make_shared<Origin>(Origin{"the maze"});
  problem.own = maze;
  problem.query = query;
  SolverRunner runner(solver, moves);
  runner.run_or_throw(problem);
  return runner.answer();
}

void run_experiment(const Registry& registry, const Experiment& experiment,
                    const std::function<void(const Result&)>& take) {
  Recipe recipe{.generators = {},
                .sizes = experiment.sizes,
                .count = experiment.count,
                .seed = experiment.seed,
                .filters = {.solvable = experiment.solvable}};
  for (const std::string& spec : experiment.generators)
    recipe.generators.push_back(registry.generator(spec));
  const Lineup lineup(registry, experiment.solvers, {"bfs", "dfs"}, experiment.moves,
                      {experiment.moves});
  const Schedule schedule{experiment.threads > 0 ? experiment.threads : usable_threads(),
                          usable_memory()};
  Silence messages;
  CallbackJob job(lineup, messages, take);
  run_pipeline(*generated_source(std::move(recipe), messages), job, schedule, messages);
}

}  // namespace mazemill
