// Solvers that are wrong on purpose, run through the real pipeline.
#include <map>

#include "core/builtin.hpp"
#include "io/output_file.hpp"
#include "maze/checker.hpp"
#include "report/report.hpp"
#include "report/summary.hpp"
#include "tests/unit/fixtures.hpp"

namespace mazemill {
namespace {

using Tamper = std::function<void(Answer&)>;

class Tampered final : public Solver {
 public:
  Tampered(std::string_view honest, Tamper tamper, Moves moves = Moves::four)
      : honest_(make_solver(honest, moves)), tamper_(std::move(tamper)) {}
  void prepare(const Maze& maze) override { honest_->prepare(maze); }
  void solve(const Query& query, Answer& answer) override {
    honest_->solve(query, answer);
    tamper_(answer);
  }
  void forget() override { honest_->forget(); }

 private:
  std::unique_ptr<Solver> honest_;
  Tamper tamper_;
};

void step_back_and_forth(Answer& answer) {
  answer.path.insert(answer.path.end(), {opposite(answer.path.back()), answer.path.back()});
}

// How many of 100 answers of each solver are refused, when "wrong" claims to be optimal.
std::map<std::string, int> refusals_by_solver(const std::vector<std::string>& solvers,
                                              const char* honest, const Tamper& tamper) {
  Registry with_wrong = registry();
  with_wrong.add(SolverInfo{
      .name = "wrong", .summary = "", .optimal = true, .make = [&](const Arguments&, Moves) {
        return std::make_unique<Tampered>(honest, tamper);
      }});
  const Experiment experiment{.generators = {"obstacles:density=0.1"},
                              .sizes = {{24, 24}},
                              .count = 100,
                              .solvable = true,
                              .solvers = solvers};
  std::map<std::string, int> counts;
  run_experiment(with_wrong, experiment, [&](const Result& result) {
    counts[std::string(result.solver)] += static_cast<int>(result.status == Status::invalid);
  });
  return counts;
}

TEST(Pipeline, RefusesEachKindOfWrongAnswerAndNoRightOne) {
  const std::vector<Tamper> faults{
      [](Answer& answer) { answer.path.pop_back(); },
      [](Answer& answer) {
        answer.path.insert(answer.path.begin(), {Move::up, Move::down});
      },
      [](Answer& answer) { answer.path.front() = static_cast<Move>(200); },
      step_back_and_forth,
      [](Answer& answer) { answer.status = Status::unreachable; },
      [](Answer& answer) { answer.status = Status::gave_up; },
  };
  for (const Tamper& fault : faults) {
    EXPECT_EQ(refusals_by_solver({"wrong", "bfs", "dfs"}, "bfs", fault),
              (std::map<std::string, int>{{"wrong", 100}, {"bfs", 0}, {"dfs", 0}}));
  }
  EXPECT_EQ(refusals_by_solver({"wrong", "bfs"}, "astar", [](Answer&) {}).at("wrong"), 0);
}

TEST(Pipeline, ConfirmsEveryClaimOfAUsersSolver) {
  EXPECT_EQ(refusals_by_solver({"wrong"}, "bfs", step_back_and_forth).at("wrong"), 100);
  EXPECT_EQ(refusals_by_solver({"wrong"}, "bfs", &Answer::clear).at("wrong"), 100);
  EXPECT_EQ(refusals_by_solver({"wrong"}, "bfs", [](Answer&) {}).at("wrong"), 0);
}

TEST(CrossCheck, SearchesOnlyWhereTheWitnessDoesNotBearAClaimOut) {
  const MarkedMaze room = typed("S..E\n");
  const auto status_of = [&](double claimed, double witnessed) {
    Verdict claim{.status = Status::solved, .cost = {claimed}, .claims_optimal = true};
    const Verdict witness{.status = Status::solved, .cost = {witnessed}, .claims_optimal = true};
    cross_check(room.maze, room.query, Moves::four, {&claim, 1}, {.witness = witness});
    return claim.status;
  };
  EXPECT_EQ(status_of(5, 3), Status::invalid);
  EXPECT_EQ(status_of(3, 5), Status::solved) << "a witness never decides against a solver";
  EXPECT_EQ(status_of(5, 5), Status::solved) << "only an audit would find this";
}

TEST(Pipeline, DoesNotTakeAUsersAutoForItsWitness) {
  Registry with_own = registry();
  with_own.add(SolverInfo{
      .name = "auto", .summary = "", .optimal = true, .make = [](const Arguments&, Moves) {
        return std::make_unique<Tampered>("bfs", step_back_and_forth);
      }});
  int refused = 0;
  run_experiment(
      with_own, {.generators = {"wilson"}, .sizes = {{9, 9}}, .count = 10, .solvers = {"auto"}},
      [&](const Result& result) { refused += static_cast<int>(result.status == Status::invalid); });
  EXPECT_EQ(refused, 10);
}

TEST(Labels, AreByOurOwnSolverUnlessAUsersIsNamed) {
  int calls = 0;
  Registry with_own = registry();
  with_own.add(watched_bfs("bfs", [&] { ++calls; }));
  const Context context{.registry = &with_own, .threads = 1};
  const Recipe recipe{.generators = {"rooms"}, .sizes = {{9, 9}}, .count = 3};
  const TempFolder folder;
  for (const char* format : {"jsonl", "hrm"}) {
    ExportOptions options;
    options.format = format;
    options.out = folder / format;
    export_mazes(recipe, options, context);
  }
  ScoreOptions scoring;
  scoring.attempts = {{.path = "R"}};
  score(recipe, scoring, context);
  EXPECT_EQ(calls, 0);
  scoring.solver = "bfs";
  score(recipe, scoring, context);
  EXPECT_EQ(calls, 3);
}

TEST(Report, DoesNotGiveAUsersSolverTheParametersOfOurs) {
  Summary summary;
  const Row row{.size = {2, 2}, .solver = "weighted-astar"};
  summary.add(std::span(&row, 1));
  const std::vector<GroupStatistics> groups = summary.finish();
  const auto parameters = [&](const RunFacts& facts) {
    return RunReport("", groups, facts, registry()).solvers.at("weighted-astar").values;
  };
  EXPECT_TRUE(parameters({}).contains("weight"));
  EXPECT_TRUE(parameters({.namesakes = {"weighted-astar"}}).empty());
}

// The costs are 2, then 4 published as 6, then 2 published as no path. The solver passes for ours.
std::vector<Status> statuses_on_a_scenario(const Tamper& tamper) {
  const TempFolder folder;
  write_file(folder / "a.map", "type octile\nheight 1\nwidth 5\nmap\n.....\n");
  write_file(folder / "a.scen",
             "version 1\n0 a.map 5 1 0 0 2 0 2\n0 a.map 5 1 0 0 4 0 6\n0 a.map 5 1 1 0 3 0 0\n");
  const auto make = [&](const Arguments&, Moves moves) {
    return std::make_unique<Tampered>("astar", tamper, moves);
  };
  SolverMaker as_if_ours = make;
  as_if_ours.tested = SolverMaker::Tested::optimal;
  Registry with_wrong;
  with_wrong.add(SolverInfo{.name = "wrong",
                            .summary = "",
                            .optimal = true,
                            .moves = {Moves::eight},
                            .make = as_if_ours});
  std::vector<Status> statuses;
  const auto keep = [&](const Row& row, std::string_view) {
    statuses.push_back(row.status);
    EXPECT_TRUE(row.status != Status::invalid || row.optimal_cost == 2 || row.optimal_cost == 4);
  };
  solve(Files{.paths = {folder / "a.scen"}}, {.solvers = {"wrong"}, .on_row = keep},
        {.registry = &with_wrong, .on_message = [](Severity, std::string_view) {}});
  return statuses;
}

TEST(Pipeline, SearchesWhereAnAnswerDiffersFromThePublishedCost) {
  using enum Status;
  EXPECT_EQ(statuses_on_a_scenario([](Answer&) {}), (std::vector{solved, solved, solved}));
  EXPECT_EQ(statuses_on_a_scenario(step_back_and_forth), (std::vector{invalid, solved, invalid}));
  EXPECT_EQ(statuses_on_a_scenario(&Answer::clear), (std::vector{invalid, invalid, unreachable}));
}

TEST(SolveMaze, AuditsAnySolverButOursAsWeMadeIt) {
  const Maze maze = make_maze("obstacles:density=0.05", {24, 24});
  SolverSpec dfs = registry().solver("dfs:order=DULR");
  EXPECT_TRUE(is_builtin(dfs.info));
  EXPECT_GT(solve_maze(dfs, maze, corners_of(maze)).path.size(), 46);
  dfs.info.optimal = true;
  EXPECT_TRUE(contains(error_of([&] { solve_maze(dfs, maze, corners_of(maze)); }), "is invalid"));

  SolverSpec liar = registry().solver("bfs");
  liar.info.make = [](const Arguments&, Moves) {
    return std::make_unique<Tampered>("bfs", [](Answer& answer) { answer.clear(); });
  };
  EXPECT_TRUE(contains(error_of([&] { solve_maze(liar, maze, corners_of(maze)); }), "is invalid"));
}

TEST(Pipeline, PassesOnWhatASolverThrows) {
  EXPECT_EQ(error_of([] {
              refusals_by_solver({"wrong"}, "bfs", [](Answer&) { throw Error("broken"); });
            }),
            "broken");
}

TEST(Pipeline, MakesAnExceptionACrashOnlyForACallerWhoListens) {
  Registry with_broken = registry();
  with_broken.add(SolverInfo{.name = "broken", .summary = "", .make = [](const Arguments&, Moves) {
                               return std::make_unique<Tampered>(
                                   "bfs", [](Answer&) { throw std::range_error("far"); });
                             }});
  const Recipe recipe{.sizes = {{4, 4}}, .count = 3};
  std::vector<Status> statuses;
  const SolveOptions options{
      .solvers = {"broken"},
      .on_row = [&](const Row& row, std::string_view) { statuses.push_back(row.status); }};
  EXPECT_THROW(solve(recipe, options, {.registry = &with_broken}), std::range_error);
  EXPECT_THROW(
      solve_maze(with_broken.solver("broken"), make_maze("wilson", {4, 4}), {{0, 0}, {{3, 3}}}),
      std::range_error);
  solve(recipe, options,
        {.registry = &with_broken, .on_message = [](Severity, std::string_view) {}});
  EXPECT_EQ(statuses, std::vector(3, Status::crashed));
}

TEST(Pipeline, RunsExternalsForALibraryCallAndStopsWhileOneHangs) {
  const Recipe recipe{.sizes = {{4, 4}}, .count = 2};
  SolveOptions options{.programs = {.externals = {"idle=sh -c 'echo mazemill 1 tiles; sleep 600'"},
                                    .timeout = 0.05}};
  EXPECT_TRUE(contains(error_of([&] { solve(recipe, options); }), "needs a `server`"));
  options.solvers = {"idle"};
  EXPECT_EQ(solve(recipe, options).remarks.at(0), "backtracker 4x4: idle timed out on 2 of 2.");

  options.programs.timeout.reset();
  std::stop_source stop;
  const auto on_progress = [&](const Progress&) { stop.request_stop(); };
  EXPECT_THROW(solve(recipe, options, {.stop = stop.get_token(), .on_progress = on_progress}),
               Stopped);
}

}  // namespace
}  // namespace mazemill
