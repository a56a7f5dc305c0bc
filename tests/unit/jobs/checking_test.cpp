// Solvers that are wrong on purpose, run through the real pipeline.
#include <map>

#include "core/builtin.hpp"
#include "tests/unit/fixtures.hpp"

namespace mazemill {
namespace {

using Tamper = std::function<void(Answer&)>;

class Tampered final : public Solver {
 public:
  Tampered(std::string_view honest, Tamper tamper) : tamper_(std::move(tamper)) {
    const SolverSpec spec = registry().solver(honest);
    honest_ = spec.info.make(spec.arguments, Moves::four);
  }
  void prepare(const Maze& maze) override { honest_->prepare(maze); }
  void solve(const Query& query, Answer& answer) override {
    honest_->solve(query, answer);
    tamper_(answer);
  }

 private:
  std::unique_ptr<Solver> honest_;
  Tamper tamper_;
};

// How many of 100 answers of each solver are refused, when "wrong" claims to be optimal.
std::map<std::string, int> refusals(const std::vector<std::string>& solvers, const char* honest,
                                    const Tamper& tamper) {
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
      [](Answer& answer) {
        answer.path.insert(answer.path.end(), {opposite(answer.path.back()), answer.path.back()});
      },
      [](Answer& answer) { answer.status = Status::unreachable; },
      [](Answer& answer) { answer.status = Status::gave_up; },
  };
  for (const Tamper& fault : faults) {
    EXPECT_EQ(refusals({"wrong", "bfs", "dfs"}, "bfs", fault),
              (std::map<std::string, int>{{"wrong", 100}, {"bfs", 0}, {"dfs", 0}}));
  }
  EXPECT_EQ(refusals({"wrong", "bfs"}, "astar", [](Answer&) {})["wrong"], 0);
}

TEST(Pipeline, AuditsALoneSolverThatClaimsTooMuch) {
  EXPECT_GE(refusals({"wrong"}, "dfs", [](Answer&) {})["wrong"], 2);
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
  EXPECT_EQ(error_of([] { refusals({"wrong"}, "bfs", [](Answer&) { throw Error("broken"); }); }),
            "broken");
}

}  // namespace
}  // namespace mazemill
