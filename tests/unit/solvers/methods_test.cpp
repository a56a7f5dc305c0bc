// The methods of `auto`, each wherever it could be used, and `hierarchy` on maps large enough to
// need it.
#include "solvers/methods.hpp"

#include "solvers/hub_labels.hpp"
#include "solvers/landmarks.hpp"
#include "tests/unit/solvers/cases.hpp"
#include "tests/unit/vector_targets.hpp"

namespace mazemill {
namespace {

Answer fresh_answer(Solver& solver, const Maze& maze, const Query& query) {
  solver.prepare(maze);
  return answer_of(solver, query);
}

TEST(BothEnds, AgreesWithThePlainSearch) {
  const auto solver = solvers::make_both_ends();
  for_each_case([&](const Maze& maze, const std::vector<Query>& queries) {
    for (const Query& query : queries)
      expect_right(registry().solver("auto").info, Moves::four, maze, query,
                   fresh_answer(*solver, maze, query));
  });
}

TEST(BothEnds, GivesUpAtTheSameCellHoweverItsQueueHasGrown) {
  const Maze open = make_maze("obstacles:density=0", {900, 900});
  const Maze parted = parted_room(200, 197);
  const auto used = solvers::make_both_ends();
  fresh_answer(*used, open, corners_of(open));
  const Answer answer = fresh_answer(*used, parted, corners_of(parted));
  expect_same(answer, fresh_answer(*solvers::make_both_ends(), parted, corners_of(parted)));
  EXPECT_LT(answer.expanded, parted.size().cells() - 200);
}

TEST(Detours, FindsAShortestPathOrGivesUpAlikeOnEveryTarget) {
  const SolverInfo claims{
      .name = "detours", .summary = "", .optimal = true, .complete = false, .make = {}};
  std::vector<Answer> first;
  on_every_vector_target([&] {
    const auto solver = solvers::make_detours();
    Rng rng(3);
    std::size_t position = 0;
    for (const char* spec : {"obstacles:density=0", "obstacles", "obstacles:density=0.38", "caves",
                             "kruskal:braid=1", "wilson"}) {
      for (const Size size : {Size{1, 90}, Size{64, 40}, Size{65, 3}, Size{200, 90}}) {
        const Maze maze = make_maze(spec, size);
        for (int i = 0; i < 25; ++i) {
          const Query query{open_cell_of(maze, rng), {open_cell_of(maze, rng)}};
          const Answer answer = fresh_answer(*solver, maze, query);
          if (position == first.size()) {
            expect_right(claims, Moves::four, maze, query, answer);
            first.push_back(answer);
          }
          expect_same(answer, first[position++]);
        }
      }
    }
  });
  EXPECT_GT(std::ranges::count(first, Status::solved, &Answer::status), 400);
  EXPECT_GT(std::ranges::count(first, Status::gave_up, &Answer::status), 20);
}

TEST(Auto, ExpandsLessThanBfsInATree) {
  const Maze maze = make_maze("wilson", {200, 200});
  EXPECT_LT(solve_maze(registry().solver("auto"), maze, corners_of(maze)).expanded,
            solve_maze(registry().solver("bfs"), maze, corners_of(maze)).expanded);
}

// Returns how many cells it expanded in all.
std::uint64_t expect_right_on_one_map(const char* name, const Maze& maze) {
  const SolverInfo info = registry().solver(name).info;
  const auto solver = make_solver(name, Moves::eight);
  solver->prepare_from(maze, solver->prepare_shared(maze));
  Rng rng(4);
  std::uint64_t expanded = 0;
  for (std::size_t i = 0; i < 40; ++i) {
    Query query{open_cell_of(maze, rng), std::vector<Point>(1 + i % 2)};
    for (Point& goal : query.goals) goal = open_cell_of(maze, rng);
    const Answer answer = answer_of(*solver, query);
    solver->forget();
    expect_right(info, Moves::eight, maze, query, answer);
    expanded += answer.expanded;
  }
  return expanded;
}

TEST(Hierarchy, ExpandsAFractionOfWhatJpsDoesAmongWalls) {
  for (const char* spec : {"backtracker", "kruskal:braid=0.5"}) {
    SCOPED_TRACE(spec);
    const Maze maze = make_maze(spec, {120, 90});
    EXPECT_LT(10 * expect_right_on_one_map("hierarchy", maze),
              expect_right_on_one_map("jps", maze));
  }
}

TEST(Hierarchy, ReachesTheNearestOfManyGoalsWhichHideEachOther) {
  const SolverInfo info = registry().solver("hierarchy").info;
  const auto solver = make_solver("hierarchy", Moves::eight);
  Rng rng(8);
  for (const char* spec : {"obstacles:density=0.02", "rooms", "caves", "percolation:open=0.97"}) {
    const Maze maze = make_maze(spec, {60, 50});
    solver->prepare(maze);
    for (int i = 0; i < 60; ++i) {
      Query query{open_cell_of(maze, rng), {{0, 0}}};
      const Point corner = open_cell_of(maze, rng);
      maze.for_each_cell([&](Cell cell) {
        const Point at = maze.point(cell);
        if (maze.is_open(cell) && at.x >= corner.x && at.y >= corner.y &&
            rng.chance(1.0 / (1 + i % 3)))
          query.goals.push_back(at);
      });
      expect_right(info, Moves::eight, maze, query, answer_of(*solver, query));
      solver->forget();
    }
  }
}

TEST(Hierarchy, CrossesTheCoreThatItCouldNotContract) {
  const Maze maze = make_maze("obstacles:density=0.06", {110, 110});
  const std::vector<bool> is_in_core =
      solvers::Hierarchy(maze, solvers::most_work_for(maze.size())).is_in_core;
  const auto core = std::count(is_in_core.begin(), is_in_core.end(), true);
  EXPECT_GT(core, 50);
  EXPECT_LT(core, std::ssize(is_in_core));
  expect_right_on_one_map("hierarchy", maze);
}

template <class Middle>
void expect_right_by_exits(const Maze& maze, std::shared_ptr<const solvers::Hierarchy> graph,
                           typename Middle::Table table) {
  using Search = solvers::ExitSearch<Middle>;
  Search search(
      maze, std::make_shared<const typename Search::Map>(maze, std::move(graph), std::move(table)));
  Rng rng(5);
  for (int i = 0; i < 20; ++i) {
    const Query query{open_cell_of(maze, rng), {open_cell_of(maze, rng)}};
    Answer answer;
    std::uint64_t observed = 0;
    search.solve_observed(query, answer, [&](Cell) { ++observed; });
    expect_right(registry().solver("auto").info, Moves::eight, maze, query, answer);
    EXPECT_EQ(observed, answer.expanded);
    EXPECT_EQ(cells_drawn(search, maze), answer.expanded);
    search.forget();
  }
}

TEST(HubLabels, AgreeWithThePlainSearchWhateverCoreIsLeft) {
  for_each_case([&](const Maze& maze, const std::vector<Query>& /*queries*/) {
    for (const std::uint64_t work : {solvers::most_work_for(maze.size()), maze.size().cells()}) {
      if (work == maze.size().cells() && work > 1024) continue;  // A large core has huge labels.
      const auto graph = std::make_shared<const solvers::Hierarchy>(maze, work);
      expect_right_by_exits<solvers::HubLookup>(
          maze, graph, hub_labels_of(*graph, ~0U).value_or(solvers::HubLabels()));
    }
  });
}

TEST(HubLabels, AreNotMadePastTheirLimit) {
  const Maze maze = make_maze("wilson", {30, 30});
  const solvers::Hierarchy graph(maze, solvers::most_work_for(maze.size()));
  EXPECT_FALSE(hub_labels_of(graph, graph.nodes()));
  EXPECT_TRUE(hub_labels_of(graph, 20 * graph.nodes()));
}

TEST(Landmarks, AgreeWithThePlainSearch) {
  for_each_case([&](const Maze& maze, const std::vector<Query>& /*queries*/) {
    const auto graph = std::make_shared<const solvers::Hierarchy>(maze, 0);
    expect_right_by_exits<solvers::LandmarkSearch>(
        maze, graph, landmarks_of(*graph, maze.size(), 8 * maze.size().cells()));
  });
}

// These get labels, a hierarchy and landmarks. The first has runs too long for a byte to count.
TEST(Auto, ExpandsLessThanJpsOnAPreparedMapOfAnyKind) {
  for (const auto& [spec, size] : {std::pair{"obstacles:density=0.001", Size{900, 40}},
                                   {"backtracker", {120, 90}},
                                   {"obstacles:density=0.15", {110, 110}}}) {
    SCOPED_TRACE(spec);
    const Maze maze = make_maze(spec, size);
    EXPECT_LT(expect_right_on_one_map("auto", maze), expect_right_on_one_map("jps", maze));
  }
}

}  // namespace
}  // namespace mazemill
