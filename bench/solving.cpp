// Our searches beside Boost.Graph's on the standard workloads, and checks of the harness itself.
#include <fmt/format.h>

#include <cmath>
#include <map>

#include "bench/contest.hpp"
#include "bench/peers.hpp"
#include "jobs/solver_runner.hpp"
#include "mazemill/mazemill.hpp"
#include "sources/maze_maker.hpp"

namespace mazemill::bench {
namespace {

// A round is one block of mazes that no contender has seen, each with its graph.
void run_on_new_mazes(Contest& contest, benchmark::State& state, MazeMaker& maker,
                      std::vector<Maze>& mazes, std::vector<Graph>& graphs, Query& query) {
  std::uint64_t index = 0;
  contest.run(state, [&] {
    graphs.clear();
    for (Maze& maze : mazes) {
      maker.make({index++}, maze, query);
      graphs.emplace_back(maze, Moves::four);
    }
    return mazes.size() * mazes.front().size().cells();
  });
}

void solve_workload(benchmark::State& state, const std::string& generator, Size size) {
  const Registry registry = builtin_registry();
  const CheckedRecipe recipe({.sizes = {size}, .solvable = true}, {registry.generator(generator)});
  MazeMaker maker(recipe, recipe.specs[0], size);
  std::vector<Maze> mazes(recipe.plan.groups()[0].mazes_per_block());
  std::vector<Graph> graphs;
  Query query;
  std::map<std::string, std::size_t> moves;

  Contest contest;
  for (const std::string name : {"bfs", "dfs", "wavefront", "auto"}) {
    const SolverSpec spec = registry.solver(name);
    const std::shared_ptr<Solver> solver = spec.info.make(spec.arguments, Moves::four);
    solver->reserve(size);
    contest.add(name, [&, solver, &total = moves[name], answer = Answer()]() mutable {
      for (const Maze& maze : mazes) {
        answer.clear();
        solver->prepare(maze);
        solver->solve(query, answer);
        total += answer.path.size();
      }
    });
  }
  for (const auto& [name, search] : {std::pair("boost_bfs", &BoostPeer::breadth_first),
                                     std::pair("boost_dfs", &BoostPeer::depth_first)}) {
    contest.add(name,
                [&, peer = std::make_shared<BoostPeer>(size), run = search, &total = moves[name]] {
                  for (const Graph& graph : graphs) total += (*peer.*run)(graph, query);
                });
  }

  run_on_new_mazes(contest, state, maker, mazes, graphs, query);
  require(moves["bfs"] == moves["boost_bfs"] && moves["wavefront"] == moves["bfs"] &&
              moves["auto"] == moves["bfs"] && moves["dfs"] == moves["boost_dfs"],
          "a solver and its peer found paths of different lengths");
}

void solve_terrain(benchmark::State& state, Size size) {
  const CheckedRecipe recipe({.sizes = {size}},
                             {builtin_registry().generator("obstacles:density=0:terrain=random")});
  MazeMaker maker(recipe, recipe.specs[0], size);
  std::vector<Maze> mazes(recipe.plan.groups()[0].mazes_per_block());
  std::vector<Graph> graphs;
  Query query;
  MadeSolver solver(builtin_registry().solver("dijkstra"), Moves::four);
  BoostPeer boost(size);
  std::array<double, 3> totals{};  // Boost's two, and ours

  Contest contest;
  contest.add("dijkstra", [&] {
    for (const Maze& maze : mazes) {
      solver.answer.clear();
      solver->prepare(maze);
      solver->solve(query, solver.answer);
      totals[2] += cost_of_path(maze, query.start, Moves::four, solver.answer.path).value;
    }
  });
  for (const bool has_colours : {false, true}) {
    contest.add(has_colours ? "boost_with_colours" : "boost", [&, has_colours] {
      for (const Graph& graph : graphs)
        totals[has_colours ? 1 : 0] += boost.dijkstra(graph, query, has_colours);
    });
  }
  run_on_new_mazes(contest, state, maker, mazes, graphs, query);
  require(totals[0] == totals[2] && totals[1] == totals[2],
          "dijkstra and its peer found paths of different costs");
}

// Two copies of one solver should come out alike, whatever runs beside them.
void fairness(benchmark::State& state) {
  Registry registry = builtin_registry();
  registry.add(textbook_bfs("first"));
  registry.add(textbook_bfs("second"));
  const Experiment experiment{.generators = {"backtracker", "kruskal"},
                              .sizes = {{32, 32}},
                              .count = 20'000,
                              .solvers = {"first", "second", "dfs"},
                              .threads = 1};
  std::map<std::string, double, std::less<>> log_times;
  while (state.KeepRunning()) {
    run_experiment(registry, experiment, [&](const Result& result) {
      log_times[std::string(result.solver)] += std::log(result.time_ns);
    });
  }
  const auto mazes = static_cast<double>(experiment.count * experiment.generators.size());
  state.counters["ratio"] = std::exp((log_times["first"] - log_times["second"]) / mazes);
}

// Each has mazes of its own, since one that met them second would be the faster for it.
void timer_cost(benchmark::State& state, Size size) {
  const Registry registry = builtin_registry();
  const CheckedRecipe recipe({.sizes = {size}}, {registry.generator("backtracker")});
  MazeMaker maker(recipe, recipe.specs[0], size);
  const std::size_t count = recipe.plan.groups()[0].mazes_per_block();
  std::vector<Maze> mazes(2 * count);
  Query query;
  MadeSolver solver(registry.solver("bfs"), Moves::four);
  const auto solve = [&](const Maze& maze) {
    solver.answer.clear();
    solver->prepare(maze);
    solver->solve(query, solver.answer);
  };

  Contest contest;
  contest.add("wall_clock", [&] {
    for (const Maze& maze : std::span(mazes).first(count)) {
      const Stopwatch stopwatch;
      solve(maze);
      benchmark::DoNotOptimize(stopwatch.nanoseconds());
    }
  });
  contest.add("work_timer", [&] {
    for (const Maze& maze : std::span(mazes).last(count)) {
      solver.timer.start();
      solve(maze);
      benchmark::DoNotOptimize(solver.timer.stop());
    }
  });
  std::uint64_t index = 0;
  contest.run(state, [&] {
    for (Maze& maze : mazes) maker.make({index++}, maze, query);
    return count;
  });
}

}  // namespace

void register_solving() {
  for (const std::string generator : {"backtracker", "kruskal", "kruskal:braid=0.5", "obstacles"}) {
    for (const auto& [side, rounds] :
         {std::pair(32, 100), std::pair(256, 100), std::pair(1024, 15)}) {
      benchmark::RegisterBenchmark(fmt::format("solve/{}/{}", generator, side).c_str(),
                                   solve_workload, generator, Size{side, side})
          ->Iterations(rounds);
    }
  }
  for (const int side : {32, 64, 128, 256, 512, 1024}) {
    benchmark::RegisterBenchmark(fmt::format("terrain/{}", side).c_str(), solve_terrain,
                                 Size{side, side})
        ->Iterations(side < 512 ? 100 : 15);
  }
  for (const int side : {8, 16, 64, 256}) {
    benchmark::RegisterBenchmark(fmt::format("timer/{}", side).c_str(), timer_cost,
                                 Size{side, side})
        ->Iterations(3000);
  }
  benchmark::RegisterBenchmark("fairness", fairness)->Iterations(1);
}

}  // namespace mazemill::bench
