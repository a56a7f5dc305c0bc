// What solvers say of their frontiers and their steps, and the parameters that change those.
#include <map>
#include <set>

#include "solvers/goals.hpp"
#include "tests/unit/solvers/cases.hpp"

namespace mazemill {
namespace {

struct Watched {
  Answer answer;
  std::vector<Cell> expanded;
  std::vector<SearchStep> steps;
};

Watched watch(const std::string& spec, const Movement& movement, const Maze& maze,
              const Query& query) {
  const auto solver = make_solver(spec, movement);
  solver->prepare(maze);
  Watched seen;
  solver->solve_observed(query, seen.answer,
                         {[&](Cell cell) { seen.expanded.push_back(cell); },
                          [&](const SearchStep& step) { seen.steps.push_back(step); }});
  return seen;
}

// A cell is found when a neighbour of it is expanded, unless that ends the search.
std::size_t textbook_peak(const Maze& maze, const Movement& movement, const Watched& seen) {
  std::set<Cell> found{seen.expanded.front()};
  std::size_t peak = 1;
  const std::size_t spreading =
      seen.expanded.size() - (seen.answer.status == Status::solved ? 1 : 0);
  for (std::size_t turn = 0; turn < spreading; ++turn) {
    for (unsigned move = 0; move < movement.count(); ++move) {
      if (((maze.moves(seen.expanded[turn], movement) >> move) & 1U) != 0)
        found.insert(maze.neighbour(seen.expanded[turn], static_cast<Move>(move)));
    }
    peak = std::max(peak, found.size() - turn - 1);
  }
  return peak;
}

void expect_textbook_peak(const std::string& spec, const Movement& movement, const Maze& maze,
                          const std::vector<Query>& queries) {
  const auto solver = make_solver(spec, movement);
  solver->prepare_from(maze, solver->prepare_shared(maze));
  for (const Query& query : queries) {
    const Watched seen = watch(spec, movement, maze, query);
    EXPECT_EQ(seen.answer.peak_frontier, textbook_peak(maze, movement, seen)) << spec;
    const Answer unobserved = answer_of(*solver, query);
    expect_same(unobserved, seen.answer);
    EXPECT_EQ(unobserved.peak_frontier, seen.answer.peak_frontier) << spec;
    solver->forget();
  }
}

TEST(PeakFrontier, IsTheCellsFoundAndNotYetExpanded) {
  for_each_case([&](const Maze& maze, const std::vector<Query>& queries) {
    for (const char* spec : {"bfs", "bfs:order=DRUL", "dfs", "dfs:order=DRUL"})
      expect_textbook_peak(spec, Moves::four, maze, queries);
    for (const char* spec : {"astar", "dijkstra", "greedy", "weighted-astar", "astar:ties=random"})
      expect_textbook_peak(spec, maze.width() % 2 == 0 ? Moves::four : Moves::eight, maze, queries);
  });
  const Maze terrain = make_maze("obstacles:density=0.1:terrain=random", {40, 30});
  for (const char* spec : {"astar", "dijkstra", "greedy"})
    expect_textbook_peak(spec, Moves::four, terrain, {corners_of(terrain)});
}

// Some of these have as many passages as a tree, and yet a loop.
TEST(PeakFrontier, OfDfsIsRightWhereAMazeOnlyLooksLikeATree) {
  for (std::uint64_t index = 0; index < 3000; ++index) {
    const Maze maze = generate_maze(registry().generator("percolation:open=0.6"), {4, 5}, 0, index);
    expect_textbook_peak("dfs", Moves::four, maze, {{{1, 1}, {{2, 3}}}, corners_of(maze)});
  }
}

// Every leaf of an H-tree is equally far from its centre.
TEST(PeakFrontier, OfBfsMayBeTooLargeForSixteenBits) {
  Maze maze(Kind::walls, {511, 511});
  std::vector<Point> tips{{255, 255}};
  for (int level = 0; level < 16; ++level) {
    std::vector<Point> next;
    for (const Point tip : tips) {
      for (const Move side : {straight_moves[level % 2], straight_moves[level % 2 + 2]}) {
        Point& end = next.emplace_back(tip);
        for (int step = 0; step < 128 >> (level / 2); ++step, end = end + step_of(side))
          maze.carve(maze.cell(end), side);
      }
    }
    tips = std::move(next);
  }
  const Query query{{255, 255}, {tips.back()}};
  EXPECT_EQ(solve_maze(registry().solver("bfs"), maze, query).peak_frontier, 1 << 16);
  expect_textbook_peak("bfs", Moves::four, maze, {query});
}

void expect_sound_steps(const Watched& seen) {
  std::map<Cell, double> waiting;
  std::vector<Cell> expanded;
  for (const SearchStep& step : seen.steps) {
    if (step.is_expansion) {
      EXPECT_EQ(waiting.at(step.cell), step.cost);
      expanded.push_back(step.cell);
    } else if (const auto [known, is_new] = waiting.emplace(step.cell, step.cost); !is_new) {
      EXPECT_GT(std::exchange(known->second, step.cost), step.cost);
    }
  }
  EXPECT_EQ(expanded, seen.expanded);
}

TEST(Steps, ReachACellEverMoreCheaplyAndExpandItAtItsLastCost) {
  for (const char* generator : {"obstacles:density=0.1", "kruskal:braid=1:terrain=random"}) {
    const Maze maze = make_maze(generator, {30, 20});
    for (const char* spec :
         {"bfs", "dijkstra", "astar", "greedy", "weighted-astar", "astar:ties=reading"}) {
      SCOPED_TRACE(spec);
      const Watched seen = watch(spec, Moves::four, maze, corners_of(maze));
      expect_sound_steps(seen);
      const double cost =
          check_path(maze, corners_of(maze), Moves::four, seen.answer.path).cost.value;
      EXPECT_EQ(seen.steps.back().cost,
                spec == std::string("bfs") ? seen.answer.path.size() : cost);
      EXPECT_EQ(seen.steps.back().estimate, 0);
    }
  }
}

TEST(Heuristics, AreOptimalUnlessTheyCanOverestimate) {
  for (const char* heuristic : {"manhattan", "euclidean", "chebyshev", "octile", "zero"}) {
    for (const Movement movement : {Movement(),
                                    {Moves::eight},
                                    {Moves::eight, Diagonal::cut, 1},
                                    {Moves::eight, Diagonal::cut, 2}}) {
      const SolverSpec spec = registry().solver(std::string("astar:heuristic=") + heuristic);
      SCOPED_TRACE(spec.text + " with diagonals of " + std::to_string(movement.diagonal_cost));
      bool was_always_best = true;
      for (std::uint64_t index = 0; index < 40; ++index) {
        const char* generator =
            index % 4 == 0 ? "obstacles:density=0.2:terrain=random" : "obstacles:density=0.2";
        const Maze maze = generate_maze(registry().generator(generator), {24, 17}, 0, index);
        const Answer answer = solve_maze(spec, maze, corners_of(maze), movement);
        const Verdict verdict = check_answer(maze, corners_of(maze), movement, spec, answer);
        was_always_best &=
            verdict.cost.value < plain_search(maze, corners_of(maze), movement).value_or(0) + 1e-6;
      }
      EXPECT_EQ(is_optimal(spec, movement), was_always_best);
    }
  }
}

TEST(Heuristics, ChangeNothingWhenTheyNameTheDefault) {
  for_each_case([&](const Maze& maze, const std::vector<Query>& queries) {
    for (const std::string name : {"astar", "greedy", "weighted-astar"}) {
      for (const auto& [moves, own] :
           {std::pair(Moves::four, ":heuristic=manhattan"), {Moves::eight, ":heuristic=octile"}})
        expect_same(watch(name + own, moves, maze, queries.back()).answer,
                    watch(name, moves, maze, queries.back()).answer);
    }
  });
}

TEST(Ties, ThatAreShallowWithNoEstimateMakeABreadthFirstSearch) {
  for_each_case([&](const Maze& maze, const std::vector<Query>& queries) {
    for (const Query& query : queries) {
      EXPECT_EQ(
          watch("astar:heuristic=zero:ties=shallow:order=RDUL", Moves::four, maze, query).expanded,
          watch("bfs:order=RDUL", Moves::four, maze, query).expanded);
    }
  });
}

TEST(Goals, AreAsFarInAStraightLineByTheTableAsOneByOne) {
  Rng rng(5);
  for (int round = 0; round < 200; ++round) {
    const Maze maze = make_maze("obstacles:density=0", {rng.between(1, 40), rng.between(1, 40)});
    Query query{{}, std::vector<Point>(rng.between(9, 30))};
    std::ranges::generate(query.goals, [&] { return open_cell_of(maze, rng); });
    solvers::Goals goals;
    goals.aim(maze, query);
    for (int pass = 0; pass < 2; ++pass) {
      maze.for_each_cell([&](Cell cell) {
        solvers::Cost least = solvers::unreached;
        for (const Point goal : query.goals)
          least = std::min(least, solvers::SquaredDistance::between(maze.point(cell), goal));
        ASSERT_EQ(goals.least_cost(maze.point(cell), solvers::SquaredDistance()), least);
      });
    }
  }
}

}  // namespace
}  // namespace mazemill
