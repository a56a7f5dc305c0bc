// Our searches on 8 moves beside Boost.Graph's A*, on an even sample of a scenario's rows.
#include <cmath>
#include <filesystem>

#include "bench/contest.hpp"
#include "bench/peers.hpp"
#include "engine/stopwatch.hpp"
#include "formats/read/movingai.hpp"
#include "io/input_file.hpp"
#include "mazemill/registry.hpp"

namespace mazemill::bench {
namespace {

constexpr std::size_t rounds = 10;
constexpr std::size_t queries_per_round = 15;

void solve_scenario(benchmark::State& state, const std::string& path) {
  const ReadOptions options;
  Messages silence;
  const ReadContext context{path, options, silence};
  const Scenario scenario = read_scenarios(InputFile(path).read_rest(), context).front();
  const Maze maze =
      read_movingai_map(InputFile(find_map(scenario, context)).read_rest(), context).land;
  const Graph graph(maze, Moves::eight);
  BoostPeer boost(maze.size());
  std::vector<ScenarioRow> rows;

  Contest contest;
  for (const std::string name : {"astar", "jps", "hierarchy", "auto"}) {
    const SolverSpec spec = builtin_registry().solver(name);
    const std::shared_ptr<Solver> solver = spec.info.make(spec.arguments, Moves::eight);
    const Stopwatch preparing;
    solver->prepare_from(maze, solver->prepare_shared(maze));
    state.counters[name + "_prepared_s"] = preparing.seconds();
    contest.add(name, [&, solver, answer = Answer()]() mutable {
      for (const ScenarioRow& row : rows) {
        answer.clear();
        solver->solve({row.start, {row.goal}}, answer);
        solver->forget();
        require(answer.path.empty() == (row.cost == 0), "a solver disagrees with the scenario");
      }
    });
  }
  contest.add("boost_astar", [&] {
    for (const ScenarioRow& row : rows) {
      require(std::abs(boost.astar(graph, {row.start, {row.goal}}) - row.cost) < 0.1,
              "the peer disagrees with the scenario");
    }
  });

  std::size_t round = 0;
  contest.run(state, [&] {
    rows.clear();
    for (std::size_t i = 0; i < queries_per_round; ++i) {
      rows.push_back(scenario.rows[(i * (rounds + 1) + round) * scenario.rows.size() /
                                   (queries_per_round * (rounds + 1))]);
    }
    ++round;
    return rows.size();
  });
}

}  // namespace

void register_scenarios(const std::vector<std::string>& paths) {
  for (const std::string& path : paths) {
    const std::string name = "scenario/" + std::filesystem::path(path).filename().string();
    benchmark::RegisterBenchmark(name.c_str(), solve_scenario, path)->Iterations(rounds);
  }
}

}  // namespace mazemill::bench
