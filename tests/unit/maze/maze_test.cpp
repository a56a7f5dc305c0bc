// The maze type, and the checks and measures on it.
#include <algorithm>
#include <array>

#include "maze/checker.hpp"
#include "maze/flood.hpp"
#include "maze/mask_path.hpp"
#include "maze/packing.hpp"
#include "maze/plain_search.hpp"
#include "maze/splits.hpp"
#include "maze/structure.hpp"
#include "maze/symmetry.hpp"
#include "solvers/word_flood.hpp"
#include "tests/unit/solvers/cases.hpp"
#include "tests/unit/vector_targets.hpp"

namespace mazemill {
namespace {

TEST(Checker, RefusesPathsThatCannotBeWalked) {
  const MarkedMaze room = typed("S..\n.#.\n..E\n");
  const auto fault = [&](std::string_view path, Moves moves) {
    return check_path(room.maze, room.query, moves, moves_spelt(path)).fault.text();
  };
  EXPECT_EQ(fault("RRDD", Moves::four), "");
  EXPECT_EQ(fault("RDRD", Moves::four), "move 2 from 1,0 hits a wall");
  EXPECT_EQ(fault("U", Moves::four), "move 1 from 0,0 hits a wall");
  EXPECT_EQ(fault("RRD", Moves::four), "the path ends at 2,1, which is no goal");
  EXPECT_EQ(fault("R3D", Moves::four), "move 2 from 1,0 is not an allowed move");
  EXPECT_TRUE(contains(fault("R3D", Moves::eight), "move 2 from 1,0 cuts a corner"));
}

TEST(PlainSearch, CountsStraightAndDiagonalMoves) {
  const MarkedMaze room = typed("S...\n.#..\n...E\n");
  EXPECT_EQ(plain_search(room.maze, room.query, Moves::four), 5);
  EXPECT_EQ(plain_search(room.maze, room.query, Moves::eight), 3 + std::numbers::sqrt2);
}

TEST(Maze, AllowsTheMovesThatTheCheckerDoes) {
  for (const char* spec : {"percolation:open=0.8", "obstacles"}) {
    const Maze maze = make_maze(spec, {20, 15});
    maze.for_each_cell([&](Cell cell) {
      for (const Move move : moves_spelt(move_letters)) {
        EXPECT_EQ(maze.can_move(cell, move), is_allowed(maze, cell, move, Moves::eight));
        if (!maze.is_open(cell)) continue;
        for (const Diagonal rule : every_diagonal)
          EXPECT_EQ((maze.moves(cell, rule) & bit_of(move)) != 0,
                    is_allowed(maze, cell, move, {Moves::eight, rule}));
      }
    });
  }
}

TEST(Packer, GivesBackEveryMaze) {
  Packer packer;
  Maze back;
  for (const char* spec : {"percolation", "obstacles"}) {
    for (const Size size : {Size{1, 1}, Size{3, 5}, Size{64, 2}, Size{65, 3}, Size{127, 9},
                            Size{600, 2}, Size{1, 70}}) {
      const Maze maze = make_maze(spec, size);
      const std::string bytes(packer.pack(maze));
      EXPECT_EQ(bytes.size(), (size.cells() * (maze.kind() == Kind::walls ? 2 : 1) + 7) / 8);
      packer.unpack(bytes, maze.kind(), size, back);
      EXPECT_TRUE(back == maze) << spec << ' ' << size.width;
    }
  }
}

// Mirrors left to right; with `turn`, transposes too, which makes a quarter turn.
Maze mirrored(const Maze& maze, bool turn) {
  const auto image = [&](Point p) {
    return turn ? Point{p.y, maze.width() - 1 - p.x} : Point{maze.width() - 1 - p.x, p.y};
  };
  Maze result(maze.kind(), turn ? Size{maze.height(), maze.width()} : maze.size());
  maze.for_each_cell([&](Cell cell) {
    const Point from = image(maze.point(cell));
    if (maze.is_open(cell) && maze.kind() == Kind::tiles) result.open_tile(result.cell(from));
    for (const Move side : straight_moves) {
      if (!maze.can_move(cell, side)) continue;
      const Point to = image(maze.point(cell) + step_of(side));
      const auto* step = std::ranges::find(move_steps, Point{to.x - from.x, to.y - from.y});
      result.carve(result.cell(from), static_cast<Move>(step - move_steps.begin()));
    }
  });
  return result;
}

TEST(CanonicalHash, IsSharedByAllEightImagesAndNoOtherMaze) {
  for (const char* spec : {"wilson", "obstacles"}) {
    Maze maze = make_maze(spec, {7, 12});
    const std::uint64_t hash = canonical_hash(maze);
    for (int turn = 0; turn < 4; ++turn) {
      maze = mirrored(maze, true);
      EXPECT_EQ(canonical_hash(maze), hash);
      EXPECT_EQ(canonical_hash(mirrored(maze, false)), hash);
    }
    EXPECT_NE(canonical_hash(make_maze(spec, {7, 12}, 1)), hash);
  }
}

TEST(Split, IsEightyTenTen) {
  std::array<double, 3> counts{};
  for (std::uint64_t index = 0; index < 5000; ++index) {
    ++counts[static_cast<std::size_t>(
        split_of(canonical_hash(make_maze("kruskal", {6, 6}, index))))];
  }
  EXPECT_NEAR(counts[0], 4000, 100);
  EXPECT_NEAR(counts[1], 500, 75);
  EXPECT_NEAR(counts[2], 500, 75);
}

TEST(Structure, CountsAMazeWorkedOutOnPaper) {
  const Structure found = structure_of(typed("S..#.\n.#.##\n....E\n").maze);
  EXPECT_EQ(std::vector({found.open_cells, found.passages, found.dead_ends, found.junctions,
                         found.components, found.loops, found.diameter}),
            std::vector<std::uint64_t>({11, 10, 1, 1, 2, 1, 6}));
}

TEST(Flood, CountsShortestPathsUntilItSaturates) {
  const auto paths = [](Size size) {
    const Maze room = make_maze("obstacles:density=0", size);
    return Flood().over(room).count_shortest(corners_of(room)).value().paths;
  };
  EXPECT_EQ(paths({1, 1}), 1);
  EXPECT_EQ(paths({11, 11}), 184756);  // 20 choose 10
  EXPECT_EQ(paths({60, 60}), Flood::most_paths);
}

TEST(Flood, TakesTheFirstOfTheFarthestCells) {
  const Maze room = make_maze("obstacles:density=0", {5, 5});
  const Flood::Farthest found = Flood().over(room).farthest_from(room.cell({2, 2}));
  EXPECT_EQ(room.point(found.cell), (Point{0, 0}));
  EXPECT_EQ(found.distance, 4);
}

TEST(WordFlood, AgreesWithTheFloodOfCellsOnEveryTarget) {
  on_every_vector_target([] {
    Rng rng(1);
    BitGrid open;
    for (const Size size : {Size{1, 1}, Size{1, 64}, Size{32, 32}, Size{33, 7}, Size{64, 64}}) {
      for (std::uint64_t index = 0; index < 60; ++index) {
        const Maze maze = make_maze("obstacles:density=0.35", size, index);
        maze.extract(Maze::open_bit, open);
        const Query query{open_cell_of(maze, rng), {open_cell_of(maze, rng)}};
        const solvers::Farthest by_words = solvers::farthest_by_words(open, query.start);
        const Flood::Farthest by_cells = Flood().over(maze).farthest_from(maze.cell(query.start));
        EXPECT_EQ(std::pair(maze.cell(by_words.point), by_words.distance),
                  std::pair(by_cells.cell, by_cells.distance));
        EXPECT_EQ(solvers::distance_by_words(open, query.start, query.goals[0]),
                  Flood().over(maze).distance(query));
      }
    }
  });
}

TEST(MaskCheck, AcceptsOnlyOneSimplePath) {
  const MarkedMaze room = typed("S...\n....\n.#..\n...E\n");
  const auto fault = [&](std::string_view tiles) {
    std::vector<std::uint8_t> mask;
    for (const char tile : tiles) {
      if (tile != ' ') mask.push_back(static_cast<std::uint8_t>(tile == 'o'));
    }
    return check_mask(room.maze, room.query, Moves::four, mask).fault.text();
  };
  EXPECT_EQ(fault("oooo ...o ...o ...o"), "");
  EXPECT_EQ(fault("oooo oo.o ...o ...o"), "") << "a detour that runs beside itself";
  EXPECT_EQ(fault("oooo .o.o ...o ...o"), "the path branches or has stray tiles beside it");
  EXPECT_EQ(fault("oooo o..o o..o ...o"), "the path branches or has stray tiles beside it");
  EXPECT_EQ(fault("oooo ...o ...o o..o"), "there are stray tiles away from the path");
  EXPECT_EQ(fault("oo.o ...o ...o ...o"), "the path is broken");
  EXPECT_EQ(fault("oo.. .o.. .o.. .ooo"), "the tile 1,2 is a wall");
  EXPECT_EQ(fault(".ooo ...o ...o ...o"), "the start is not marked");
}

}  // namespace
}  // namespace mazemill
