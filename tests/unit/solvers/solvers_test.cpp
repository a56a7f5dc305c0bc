// Each solver against a plain search.
#include <algorithm>
#include <deque>
#include <set>
#include <utility>

#include "tests/unit/solvers/cases.hpp"
#include "tests/unit/vector_targets.hpp"

namespace mazemill {
namespace {

TEST(EverySolver, AgreesWithThePlainSearchAndForgetsEachQuery) {
  for (const SolverInfo& info : registry().solvers()) {
    for (const Moves moves : info.moves) {
      SCOPED_TRACE(info.name + " with " + std::to_string(static_cast<int>(moves)));
      const auto per_query = make_solver(info.name, moves);
      const auto per_maze = make_solver(info.name, moves);
      for_each_case([&](const Maze& maze, const std::vector<Query>& queries) {
        const std::any shared = per_query->prepare_shared(maze);
        per_maze->prepare_from(maze, shared);
        for (const Query& query : queries) {
          per_query->prepare(maze);
          const Answer answer = answer_of(*per_query, query);
          expect_right(info, moves, maze, query, answer);
          EXPECT_EQ(cells_drawn(*per_query, maze), answer.expanded);
          const Answer prepared = answer_of(*per_maze, query);
          if (info.many_queries_bytes_per_cell == 0 || moves == Moves::four)
            expect_same(prepared, answer);
          expect_right(info, moves, maze, query, prepared);
          EXPECT_EQ(cells_drawn(*per_maze, maze), prepared.expanded);
          per_maze->forget();
        }
      });
    }
  }
}

TEST(EverySolver, AnswersAlikeWhateverItHasSolvedBefore) {
  const Maze large = make_maze("obstacles:density=0", {700, 700});
  // The goal's pocket runs out long before the start's side does.
  const Maze small = parted_room(90, 85);
  for (const SolverInfo& info : registry().solvers()) {
    SCOPED_TRACE(info.name);
    const auto last_answer = [&](std::initializer_list<const Maze*> mazes) {
      const auto solver = make_solver(info.name, info.moves.back());
      Answer answer;
      for (const Maze* maze : mazes) {
        solver->reserve(maze->size());
        solver->prepare(*maze);
        const Point last = maze->size().last();
        answer = answer_of(*solver, {{last.x / 2, last.y / 2}, {last, {0, last.y}}});
      }
      return answer;
    };
    expect_same(last_answer({&large, &small}), last_answer({&small}));
  }
}

TEST(EverySolver, SearchesAlikeWhetherItsGoalsAreFewOrMany) {
  for (const SolverInfo& info : registry().solvers()) {
    for (const Moves moves : info.moves) {
      SCOPED_TRACE(info.name + " with " + std::to_string(static_cast<int>(moves)));
      const auto solver = make_solver(info.name, moves);
      for_each_case([&](const Maze& maze, const std::vector<Query>& queries) {
        solver->prepare(maze);
        for (const Query& few : queries) {
          const Answer expected = answer_of(*solver, few);
          solver->forget();
          Query many = few;
          many.goals.resize(300, few.goals.back());
          expect_same(answer_of(*solver, many), expected);
          solver->forget();
        }
      });
    }
  }
}

TEST(WeightedAstar, CostsAtMostItsWeightTimesTheBestAndSavesWork) {
  for (const Moves moves : {Moves::four, Moves::eight}) {
    std::uint64_t lighter_work = ~std::uint64_t{0};
    for (const double weight : {1.0, 1.2, 3.0}) {
      const SolverSpec spec = registry().solver(fmt::format("weighted-astar:weight={}", weight));
      std::uint64_t work = 0;
      for_each_case([&](const Maze& maze, const std::vector<Query>& queries) {
        for (const Query& query : queries) {
          const Answer answer = solve_maze(spec, maze, query, moves);
          const double best = plain_search(maze, query, moves).value_or(0);
          EXPECT_LE(check_answer(maze, query, moves, spec, answer).cost.value,
                    weight * best + 1e-9);
          work += answer.expanded;
        }
      });
      EXPECT_LT(work, std::exchange(lighter_work, work));
    }
  }
}

// Also checks that observing changes no answer, and shows each expanded cell once.
std::vector<Cell> observed_order(const SolverSpec& spec, Moves moves, const Maze& maze,
                                 const Query& query) {
  const auto solver = spec.info.make(spec.arguments, moves);
  solver->prepare(maze);
  std::vector<Cell> order;
  Answer answer;
  solver->solve_observed(query, answer, [&](Cell cell) { order.push_back(cell); });
  expect_same(answer, solve_maze(spec, maze, query, moves));
  EXPECT_EQ(order.size(), answer.expanded);
  EXPECT_EQ(std::set(order.begin(), order.end()).size(), order.size());
  EXPECT_TRUE(std::ranges::all_of(order, [&](Cell cell) { return solver->expanded(cell); }));
  return order;
}

TEST(EverySolver, ShowsAnObserverEachExpandedCellOnce) {
  for (const SolverInfo& info : registry().solvers()) {
    SCOPED_TRACE(info.name);
    for_each_case([&](const Maze& maze, const std::vector<Query>& queries) {
      for (const Query& query : queries)
        observed_order(registry().solver(info.name), info.moves.back(), maze, query);
    });
  }
}

TEST(LevelSearches, AreObservedNearestFirst) {
  const Maze maze = make_maze("kruskal:braid=0.5", {40, 35});
  for (const char* name : {"wavefront", "dijkstra"}) {
    const auto distance = [&](Cell cell) {
      return plain_search(maze, {{0, 0}, {maze.point(cell)}}, Moves::four);
    };
    const std::vector<Cell> order =
        observed_order(registry().solver(name), Moves::four, maze, corners_of(maze));
    EXPECT_TRUE(std::ranges::is_sorted(order, {}, distance)) << name;
  }
}

// Both textbook searches, on sets and maps.
class Textbook {
 public:
  Textbook(const Maze& maze, const Query& query, std::string_view order)
      : maze_(maze), query_(query), order_(moves_spelt(order)) {}

  Answer depth_first() {
    if (descend(maze_.cell(query_.start))) answer_.status = Status::solved;
    return answer_;
  }

  Answer breadth_first() {
    std::deque<std::pair<Cell, std::vector<Move>>> queue{{maze_.cell(query_.start), {}}};
    for (seen_.insert(queue.front().first); !queue.empty(); queue.pop_front()) {
      const auto& [cell, path] = queue.front();
      if (expand_finds_goal(cell)) return {Status::solved, path, answer_.expanded, {}};
      for (const Move move : order_) {
        if (!maze_.can_move(cell, move) || !seen_.insert(maze_.neighbour(cell, move)).second)
          continue;
        queue.emplace_back(maze_.neighbour(cell, move), path).second.push_back(move);
      }
    }
    return answer_;
  }

  std::vector<Cell> expansions;

 private:
  bool expand_finds_goal(Cell cell) {
    expansions.push_back(cell);
    ++answer_.expanded;
    return std::ranges::count(query_.goals, maze_.point(cell)) > 0;
  }

  bool descend(Cell cell) {
    if (!seen_.insert(cell).second) return false;
    if (expand_finds_goal(cell)) return true;
    for (const Move move : order_) {
      answer_.path.push_back(move);
      if (maze_.can_move(cell, move) && descend(maze_.neighbour(cell, move))) return true;
      answer_.path.pop_back();
    }
    return false;
  }

  const Maze& maze_;
  const Query& query_;
  std::vector<Move> order_;
  std::set<Cell> seen_;
  Answer answer_;
};

TEST(BfsAndDfs, EqualTheTextbookInPathCountAndOrder) {
  for (const std::string order : {"LURD", "DLRU", "RDUL"}) {
    const SolverSpec bfs = registry().solver("bfs:order=" + order);
    const SolverSpec dfs = registry().solver("dfs:order=" + order);
    for_each_case([&](const Maze& maze, const std::vector<Query>& queries) {
      for (const Query& query : queries) {
        Textbook broad(maze, query, order);
        expect_same(solve_maze(bfs, maze, query), broad.breadth_first());
        EXPECT_EQ(observed_order(bfs, Moves::four, maze, query), broad.expansions);
        Textbook deep(maze, query, order);
        expect_same(solve_maze(dfs, maze, query), deep.depth_first());
        EXPECT_EQ(observed_order(dfs, Moves::four, maze, query), deep.expansions);
      }
    });
  }
}

TEST(BfsAndDfs, CrossAnOpenRoomTooLargeForRecursion) {
  const Maze room = make_maze("obstacles:density=0", {1200, 1100});
  const Answer broad = solve_maze(registry().solver("bfs"), room, corners_of(room));
  EXPECT_EQ(broad.path.size(), 1199 + 1099);
  EXPECT_EQ(broad.expanded, room.size().cells());
  // It snakes through every row, and its last would run leftward from the goal.
  const Answer deep = solve_maze(registry().solver("dfs"), room, corners_of(room));
  EXPECT_EQ(deep.path.size(), 1200 * 1099);
}

// Three tiles at the far end of a maze that has more slots than a 32-bit entry can name.
TEST(TableSearches, ReachCellsBeyondNarrowEntries) {
  Maze maze(Kind::tiles, {4200, 4200});
  const Point goal = maze.size().last();
  const Point start = goal + Point{-1, -1};
  for (const Point tile : {start, start + step_of(Move::down), goal})
    maze.open_tile(maze.cell(tile));
  for (const char* name : {"bfs", "dfs", "auto"}) {
    const auto solver = make_solver(name);
    solver->prepare(maze);
    EXPECT_EQ(spell_path(answer_of(*solver, {start, {goal}}).path), "DR");
  }
}

TEST(Dfs, GivesAPathLongerThanItsEntriesCanCount) {
  const Maze room = make_maze("obstacles:density=0", {4100, 4101});
  EXPECT_EQ(solve_maze(registry().solver("dfs"), room, corners_of(room)).path.size(),
            room.size().cells() - 1);
}

TEST(VectorSearches, GiveOneAnswerOnEveryTarget) {
  for (const char* name : {"wavefront", "auto"}) {
    const SolverSpec spec = registry().solver(name);
    std::vector<Answer> first;
    on_every_vector_target([&] {
      std::size_t position = 0;
      for_each_case([&](const Maze& maze, const std::vector<Query>& queries) {
        for (const Query& query : queries) {
          const Answer answer = solve_maze(spec, maze, query);
          expect_right(spec.info, Moves::four, maze, query, answer);
          if (position == first.size()) first.push_back(answer);
          expect_same(answer, first[position++]);
        }
      });
    });
    EXPECT_FALSE(first.empty());
  }
}

TEST(AStar, BreaksTiesTowardTheGoal) {
  const Maze room = make_maze("obstacles:density=0", {60, 25});
  for (const Moves moves : {Moves::four, Moves::eight}) {
    const Answer answer = solve_maze(registry().solver("astar"), room, corners_of(room), moves);
    EXPECT_EQ(answer.expanded, answer.path.size() + 1);
  }
  EXPECT_EQ(solve_maze(registry().solver("jps"), room, corners_of(room), Moves::eight).expanded, 3);
}

TEST(WallFollower, SolvesPerfectMazesAndGivesUpAroundAnIsland) {
  for (const char* spec : {"wall-follower", "wall-follower:hand=right"}) {
    const SolverSpec follower = registry().solver(spec);
    const Maze perfect = make_maze("wilson", {30, 20});
    const Query inside{{14, 9}, {{3, 17}}};
    EXPECT_EQ(solve_maze(follower, perfect, inside).path,
              solve_maze(registry().solver("bfs"), perfect, inside).path);
    const MarkedMaze island = typed("S....\n.....\n..E..\n.....\n.....\n");
    const Answer answer = solve_maze(follower, island.maze, island.query);
    EXPECT_EQ(answer.status, Status::gave_up);
    EXPECT_EQ(answer.expanded, 16);
  }
}

}  // namespace
}  // namespace mazemill
