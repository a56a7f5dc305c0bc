// The searches on terrain, under every rule, against published answers and a plain search.
#include <cmath>

#include "maze/movement.hpp"
#include "solvers/lanes.hpp"
#include "tests/unit/solvers/cases.hpp"
#include "tests/unit/vector_targets.hpp"

namespace mazemill {
namespace {

std::vector<Movement> every_movement(Kind kind) {
  std::vector<Movement> all;
  for (const CostRule rule : {CostRule::enter, CostRule::mean}) {
    all.emplace_back(Moves::four, Diagonal::clear, 1, rule);
    for (const Diagonal diagonal : every_diagonal) {
      if (kind == Kind::walls && diagonal == Diagonal::squeeze) continue;
      for (const double length : {1.0, std::numbers::sqrt2, 2.0})
        all.emplace_back(Moves::eight, diagonal, length, rule);
    }
  }
  return all;
}

// The example of Advent of Code 2021, day 15, in so many copies a side.
Maze risk_levels(int copies) {
  constexpr std::array rows{"1163751742", "1381373672", "2136511328", "3694931569", "7463417111",
                            "1319128137", "1359912421", "3125421639", "1293138521", "2311944581"};
  Maze maze = make_maze("obstacles:density=0", {10 * copies, 10 * copies});
  std::vector<double> costs;
  maze.for_each_cell([&](Cell cell) {
    const auto [x, y] = maze.point(cell);
    costs.push_back((rows[y % 10][x % 10] - '1' + x / 10 + y / 10) % 9 + 1);
  });
  maze.assign_costs(costs);
  return maze;
}

Answer in_a_lane(const Maze& maze, const Query& query, const Movement& movement) {
  Answer answer;
  const solvers::Lanes::Job job{maze, query, answer};
  solvers::Lanes().solve({&job, 1}, movement);
  return answer;
}

void expect_cost(const Maze& maze, const Movement& movement, double cost) {
  const Query query = corners_of(maze);
  const auto cost_of = [&](const Answer& answer) {
    return check_path(maze, query, movement, answer.path).cost.value;
  };
  EXPECT_NEAR(plain_search(maze, query, movement).value_or(0), cost, 1e-6);
  for (const char* name : {"dijkstra", "astar", "auto", "weighted-astar:weight=1"}) {
    EXPECT_NEAR(cost_of(solve_maze(registry().solver(name), maze, query, movement)), cost, 1e-6)
        << name;
  }
  if (movement.cost_rule != CostRule::enter) return;
  on_every_vector_target(
      [&] { EXPECT_NEAR(cost_of(in_a_lane(maze, query, movement)), cost, 1e-6); });
}

// The first row is published with the puzzle, and other libraries gave the rest.
TEST(Terrain, GivesTheKnownAnswersOfEachRule) {
  struct Known {
    Moves moves;
    double diagonal_cost;
    CostRule rule;
    double small;
    double large;
  };
  constexpr double root = std::numbers::sqrt2;
  for (const auto& [moves, length, rule, small, large] :
       {Known{Moves::four, 1, CostRule::enter, 40, 315},
        Known{Moves::four, 1, CostRule::mean, 40, 311},
        Known{Moves::eight, 1, CostRule::enter, 20, 166},
        Known{Moves::eight, root, CostRule::enter, 23.313708, 212.036580},
        Known{Moves::eight, root, CostRule::mean, 24.349242, 209.486327}}) {
    for (const Diagonal diagonal : every_diagonal) {
      const Movement movement(moves, diagonal, length, rule);
      SCOPED_TRACE(title_suffix(movement));
      expect_cost(risk_levels(1), movement, small);
      expect_cost(risk_levels(5), movement, large);
    }
  }
}

using CostMaker = double (*)(Rng&);

// They are whole, real, mostly nothing, all equal, and of sizes that swallow each other in a sum.
constexpr std::array<CostMaker, 6> cost_makers{
    [](Rng& rng) { return 1.0 + rng.below(9); },
    [](Rng& rng) { return 1.0 + rng.below(255); },
    [](Rng& rng) { return rng.below(1 << 20) / 1000.0; },
    [](Rng& rng) { return rng.below(3) == 0 ? 1.0 : 0.0; },
    [](Rng& /*rng*/) { return 0.1; },
    [](Rng& rng) { return std::pow(10.0, rng.between(-300, 289)); }};

Maze with_costs(Maze maze, CostMaker make, Rng& rng) {
  std::vector<double> costs(maze.size().cells());
  for (double& cost : costs) cost = make(rng);
  maze.assign_costs(costs);
  return maze;
}

Query random_query(const Maze& maze, std::size_t goals, Rng& rng) {
  Query query{open_cell_of(maze, rng), std::vector<Point>(goals)};
  for (Point& goal : query.goals) goal = open_cell_of(maze, rng);
  return query;
}

// Each solver meets every kind of costs in turn, and several queries on each maze.
void expect_right_on_any_costs(const char* name, const Maze& bare, const Movement& movement,
                               Rng& rng) {
  const SolverInfo info = registry().solver(name).info;
  const auto solver = make_solver(name, movement);
  for (std::size_t kind = 0; kind <= cost_makers.size(); ++kind) {
    SCOPED_TRACE(fmt::format("{}{}, costs {}", name, title_suffix(movement), kind));
    const Maze maze = kind < cost_makers.size() ? with_costs(bare, cost_makers[kind], rng) : bare;
    solver->prepare(maze);
    for (const std::size_t goals : {1, 12}) {
      const Query query = random_query(maze, goals, rng);
      const Answer answer = answer_of(*solver, query);
      expect_right(info, movement, maze, query, answer);
      std::uint64_t drawn = 0;
      maze.for_each_cell([&](Cell cell) { drawn += solver->expanded(cell) ? 1 : 0; });
      EXPECT_EQ(drawn, answer.expanded);
      solver->forget();
    }
  }
}

TEST(Terrain, IsSearchedAsThePlainSearchDoesUnderEveryRule) {
  Rng rng(5);
  for (const char* spec : {"obstacles:density=0", "obstacles:density=0.3", "obstacles:density=0.5",
                           "kruskal:braid=0.7", "percolation"}) {
    for (const Size size : {Size{1, 1}, Size{1, 9}, Size{13, 11}}) {
      SCOPED_TRACE(spec + (' ' + name_of(size)));
      const Maze bare = make_maze(spec, size);
      for (const Movement& movement : every_movement(bare.kind())) {
        for (const char* name : {"dijkstra", "astar", "greedy", "auto"})
          expect_right_on_any_costs(name, bare, movement, rng);
      }
    }
  }
}

TEST(Terrain, KeepsWeightedAstarWithinItsWeight) {
  Rng rng(6);
  const SolverSpec spec = registry().solver("weighted-astar:weight=3");
  int dearer = 0;
  for (const Movement& movement : every_movement(Kind::tiles)) {
    const Maze maze = with_costs(make_maze("obstacles:density=0.1", {30, 30}), cost_makers[0], rng);
    const Query query = random_query(maze, 1, rng);
    const double cost =
        check_path(maze, query, movement, solve_maze(spec, maze, query, movement).path).cost.value;
    const double best = plain_search(maze, query, movement).value_or(0);
    EXPECT_LE(cost, 3 * best);
    dearer += cost > best + 1e-6 ? 1 : 0;
  }
  EXPECT_GT(dearer, 0);
}

// Returns the paths of those that it did not give up on.
std::vector<std::string> checked_lanes(const char* spec, const Movement& movement) {
  Rng rng(7);
  std::vector<Maze> mazes;
  std::vector<Query> queries;
  for (std::size_t i = 0; i < 19; ++i) {
    mazes.push_back(
        with_costs(make_maze(spec, {12, 9}, i), cost_makers[i % cost_makers.size()], rng));
    queries.push_back(random_query(mazes.back(), 1 + i % 3, rng));
  }
  std::vector<Answer> answers(mazes.size());
  std::vector<solvers::Lanes::Job> jobs;
  jobs.reserve(mazes.size());
  for (std::size_t i = 0; i < mazes.size(); ++i) jobs.push_back({mazes[i], queries[i], answers[i]});
  solvers::Lanes().solve(jobs, movement);
  std::vector<std::string> paths;
  for (const auto& [maze, query, answer] : jobs) {
    expect_same(in_a_lane(maze, query, movement), answer);
    if (answer.status == Status::gave_up) continue;
    expect_right(registry().solver("auto").info, movement, maze, query, answer);
    paths.push_back(spell_path(answer.path));
  }
  return paths;
}

TEST(Lanes, GiveOneCheapestPathOnEveryTargetAndInAnyCompany) {
  for (const char* spec : {"obstacles:density=0", "obstacles:density=0.2"}) {
    for (const Movement& movement : {Movement(), Movement(Moves::eight, Diagonal::squeeze),
                                     Movement(Moves::eight, Diagonal::squeeze, 1)}) {
      const std::vector<std::string> paths = checked_lanes(spec, movement);
      EXPECT_GE(paths.size(), 15);
      on_every_vector_target([&] { EXPECT_EQ(checked_lanes(spec, movement), paths); });
    }
  }
}

TEST(Terrain, HoldsAPlugInToWhatItOptsInto) {
  const Maze maze = risk_levels(1);
  const Movement cut(Moves::eight, Diagonal::cut);
  const auto error_with = [&](const char* like, const Movement& movement, bool opts_in) {
    Registry own = registry();
    own.add(
        SolverInfo{.name = "mine",
                   .summary = "",
                   .optimal = true,
                   .moves = {Moves::four, Moves::eight},
                   .make = [like](const Arguments&,
                                  const Movement& rules) { return make_solver(like, rules); },
                   .heeds_costs = opts_in,
                   .diagonals = opts_in ? std::vector{Diagonal::cut} : std::vector<Diagonal>()});
    return error_of([&] { solve_maze(own.solver("mine"), maze, corners_of(maze), movement); });
  };
  EXPECT_EQ(error_with("dijkstra", cut, true), "no error");
  EXPECT_TRUE(contains(error_with("dijkstra", cut, false), "mine cannot keep"));
  EXPECT_EQ(error_with("bfs", {}, false), "no error");
  EXPECT_TRUE(contains(error_with("bfs", {}, true), "there is one of cost 40"));
}

TEST(Checker, TellsACutCornerFromAWall) {
  const auto fault = [](const std::string& rows, Diagonal diagonal) {
    const Maze maze = typed(rows, {.start = Point{0, 0}, .goals = {{0, 0}}, .wall = "#"}).maze;
    return check_path(maze, {{0, 0}, {{1, 1}}}, {Moves::eight, diagonal}, moves_spelt("3"))
        .fault.text();
  };
  EXPECT_TRUE(contains(fault(".#.\n...\n", Diagonal::clear), "cuts a corner"));
  EXPECT_EQ(fault(".#.\n...\n", Diagonal::cut), "");
  EXPECT_TRUE(contains(fault(".#.\n#..\n", Diagonal::cut), "cuts a corner"));
  EXPECT_EQ(fault(".#.\n#..\n", Diagonal::squeeze), "");
  EXPECT_TRUE(contains(fault("...\n.#.\n", Diagonal::squeeze), "hits a wall"));
}

TEST(Maze, RefusesWhatIsNoCostWithItsPlace) {
  Maze maze = make_maze("obstacles:density=0", {2, 2});
  for (const double cost : {-1.0, std::nan(""), HUGE_VAL, 1e291}) {
    EXPECT_TRUE(contains(error_of([&] {
                           maze.assign_costs(std::vector{1.0, 1.0, cost, 1.0});
                         }),
                         "0,1"));
    EXPECT_FALSE(maze.has_costs());
  }
  EXPECT_TRUE(
      contains(error_of([&] { maze.assign_costs(std::vector{1.0}); }), "cannot have 1 costs"));
}

}  // namespace
}  // namespace mazemill
