// The mazes and queries that solvers are tried on, and what is expected of an answer.
#pragma once

#include <algorithm>
#include <functional>

#include "maze/checker.hpp"
#include "maze/names.hpp"
#include "maze/plain_search.hpp"
#include "tests/unit/fixtures.hpp"

namespace mazemill {

inline Point open_cell_of(const Maze& maze, Rng& rng) {
  for (;;) {
    const Point p{rng.between(0, maze.width() - 1), rng.between(0, maze.height() - 1)};
    if (maze.is_open(p)) return p;
  }
}

inline std::vector<Move> moves_spelt(std::string_view letters) {
  std::vector<Move> moves;
  for (const char letter : letters) moves.push_back(static_cast<Move>(move_letters.find(letter)));
  return moves;
}

// An open square, which a row of wall cuts in two.
inline Maze parted_room(int side, int wall_row) {
  Maze maze(Kind::tiles, {side, side});
  maze.for_each_cell([&](Cell cell) {
    if (maze.point(cell).y != wall_row) maze.open_tile(cell);
  });
  return maze;
}

using CaseVisitor = std::function<void(const Maze&, const std::vector<Query>&)>;

// Every generator, with loops, open rooms and cut-off goals among them, and queries of one to three
// goals.
inline void for_each_case(const CaseVisitor& visit) {
  std::vector<std::string> specs{"kruskal:braid=0.5",     "backtracker:braid=1",
                                 "obstacles:density=0",   "obstacles:density=0.08",
                                 "obstacles:density=0.4", "percolation:open=0.9"};
  for (const GeneratorInfo& info : registry().generators()) specs.push_back(info.name);
  Rng rng(11);
  for (const std::string& spec : specs) {
    for (const Size size : {Size{1, 1}, Size{1, 40}, Size{7, 1}, Size{9, 8}, Size{32, 32},
                            Size{33, 70}, Size{130, 35}}) {
      SCOPED_TRACE(spec + ' ' + name_of(size));
      const Maze maze = make_maze(spec, size);
      const auto open_cell = [&] { return open_cell_of(maze, rng); };
      std::vector<Query> queries{corners_of(maze), {{0, 0}, {{0, 0}}}};
      for (std::size_t i = 0; i < 6; ++i) {
        queries.push_back({open_cell(), std::vector<Point>(1 + i % 3)});
        std::ranges::generate(queries.back().goals, open_cell);
      }
      visit(maze, queries);
    }
  }
}

inline Answer answer_of(Solver& solver, const Query& query) {
  Answer answer;
  solver.solve(query, answer);
  return answer;
}

inline std::uint64_t cells_drawn(const Solver& solver, const Maze& maze) {
  std::uint64_t drawn = 0;
  maze.for_each_cell(
      [&](Cell cell) { drawn += static_cast<std::uint64_t>(solver.expanded(cell)); });
  return drawn;
}

inline void expect_same(const Answer& found, const Answer& expected) {
  EXPECT_EQ(found.status, expected.status);
  EXPECT_EQ(spell_path(found.path), spell_path(expected.path));
  EXPECT_EQ(found.expanded, expected.expanded);
}

inline void expect_right(const SolverInfo& info, const Movement& movement, const Maze& maze,
                         const Query& query, const Answer& answer) {
  SolverSpec spec{info.name, info, {}};
  for (const Parameter& own : info.parameters) spec.arguments.values[own.name] = own.fallback;
  const Verdict verdict = check_answer(maze, query, movement, spec, answer);
  const std::optional<double> best = plain_search(maze, query, movement);
  EXPECT_EQ(verdict.fault.text(), "");
  if (verdict.status == Status::gave_up) return;
  EXPECT_EQ(verdict.status == Status::solved, best.has_value());
  if (info.optimal && best) {
    EXPECT_NEAR(verdict.cost.value, *best, 1e-9 * *best);
  }
}

}  // namespace mazemill
