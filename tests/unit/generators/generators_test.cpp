// What must hold of each generator's mazes.
#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <tuple>

#include "engine/threads.hpp"
#include "generators/noise.hpp"
#include "generators/rooted_tree.hpp"
#include "generators/team.hpp"
#include "maze/packing.hpp"
#include "maze/structure.hpp"
#include "report/statistics.hpp"
#include "tests/unit/fixtures.hpp"

namespace mazemill {
namespace {

const std::vector<Size> edge_case_sizes{{1, 1},   {1, 9},  {9, 1},  {2, 2},   {3, 7},
                                        {16, 16}, {63, 5}, {64, 3}, {65, 33}, {513, 4}};

void expect_well_formed(const Maze& maze) {
  std::size_t in_use = 0;
  bool is_consistent = true;
  maze.for_each_cell([&](Cell cell) {
    in_use += static_cast<std::size_t>(maze.is_open(cell));
    is_consistent &= maze.bytes()[cell] <= (Maze::open_bit | Maze::side_bits);
    for (const Move side : straight_moves) {
      const Cell next = maze.neighbour(cell, side);
      const bool both_open = maze.is_open(cell) && maze.is_open(next);
      is_consistent &= maze.can_move(cell, side) == maze.can_move(next, opposite(side));
      is_consistent &=
          maze.kind() == Kind::tiles ? maze.can_move(cell, side) == both_open : maze.is_open(cell);
    }
  });
  EXPECT_TRUE(is_consistent);
  EXPECT_EQ(maze.slots() - std::ranges::count(maze.bytes(), 0), in_use)
      << "the border was written to";
}

TEST(EveryGenerator, MakesWellFormedMazesAndPerfectOnesAreSpanningTrees) {
  for (const GeneratorInfo& info : registry().generators()) {
    for (const Size size : edge_case_sizes) {
      for (std::uint64_t index = 0; index < 8; ++index) {
        SCOPED_TRACE(testing::Message()
                     << info.name << ' ' << size.width << 'x' << size.height << " #" << index);
        const Maze maze = make_maze(info.name, size, index);
        expect_well_formed(maze);
        EXPECT_TRUE(maze.is_open(Point{0, 0}) && maze.is_open(size.last()));
        const Structure structure = structure_of(maze);
        EXPECT_TRUE(!info.perfect ||
                    (structure.passages == size.cells() - 1 && structure.components == 1));
        EXPECT_TRUE((info.name != "caves" && info.name != "rooms") || structure.components == 1);
      }
    }
  }
}

TEST(EveryGenerator, ForgetsItsEarlierMazes) {
  for (const GeneratorInfo& info : registry().generators()) {
    const auto used = make_generator(info.name);
    for (const Size size : {Size{70, 40}, Size{5, 9}, Size{70, 40}}) {
      Maze again(info.kind, size);
      Maze fresh(info.kind, size);
      Rng one(3);
      Rng other(3);
      used->generate(again, one);
      make_generator(info.name)->generate(fresh, other);
      EXPECT_TRUE(again == fresh) << info.name;
    }
  }
}

// From github.com/econrad003/maze4c, csv/2025-10-10.csv: 100 mazes of 36 by 36.
TEST(Generators, MatchPublishedDeadEndsAndDiameters) {
  struct Published {
    const char* name;
    double dead_ends, dead_ends_deviation, diameter, diameter_deviation;
  };
  for (const Published& row :
       {Published{"backtracker", 132.7, 6.3, 634, 74}, Published{"binary-tree", 325.4, 7.8, 134, 4},
        Published{"sidewinder", 354.6, 10.7, 157, 9}, Published{"wilson", 378.9, 10.1, 198, 34},
        Published{"aldous-broder", 378.9, 10.1, 198, 34},
        Published{"kruskal", 393.8, 8.4, 170, 28}}) {
    Moments dead_ends;
    Moments diameter;
    for (std::uint64_t index = 0; index < 400; ++index) {
      const Structure structure = structure_of(make_maze(row.name, {36, 36}, index));
      dead_ends.add(static_cast<double>(structure.dead_ends));
      diameter.add(static_cast<double>(structure.diameter));
    }
    const double three_errors = 3 * std::sqrt(1.0 / 100 + 1.0 / 400);
    EXPECT_NEAR(dead_ends.mean(), row.dead_ends, three_errors * row.dead_ends_deviation)
        << row.name;
    EXPECT_NEAR(diameter.mean(), row.diameter, three_errors * row.diameter_deviation + 0.5)
        << row.name;
  }
}

double dead_end_share(std::string_view spec) {
  return static_cast<double>(structure_of(make_maze(spec, {300, 300})).dead_ends) / (300 * 300);
}

TEST(Generators, HaveTheirKnownSharesOfDeadEnds) {
  EXPECT_NEAR(dead_end_share("wilson"), 0.29454, 0.004);  // Manna, Dhar and Majumdar 1992
  EXPECT_NEAR(dead_end_share("prim"), 0.36, 0.01);        // Pullen, Think Labyrinth
  EXPECT_NEAR(dead_end_share("growing-tree:newest=1"), dead_end_share("backtracker"), 0.004);
  EXPECT_GT(dead_end_share("growing-tree:newest=0"), 0.25);
}

double chi_square_over_trees_of_3x3(std::string_view name) {
  constexpr int trees = 192;  // OEIS A007341
  constexpr double expected = 500;
  const auto generator = make_generator(name);
  std::map<std::string, double> counts;
  Rng rng(5);
  Packer packer;
  for (int i = 0; i < trees * expected; ++i) {
    Maze maze(Kind::walls, {3, 3});
    generator->generate(maze, rng);
    ++counts[std::string(packer.pack(maze))];
  }
  double sum = expected * static_cast<double>(trees - std::ssize(counts));
  for (const auto& [tree, count] : counts)
    sum += (count - expected) * (count - expected) / expected;
  return sum;
}

TEST(Generators, OnlyTheRandomWalksAreUniform) {
  constexpr double limit = 257.1;  // exceeded once in a thousand, with 191 degrees of freedom
  EXPECT_LT(chi_square_over_trees_of_3x3("wilson"), limit);
  EXPECT_LT(chi_square_over_trees_of_3x3("aldous-broder"), limit);
  EXPECT_GT(chi_square_over_trees_of_3x3("kruskal"), limit);
  EXPECT_GT(chi_square_over_trees_of_3x3("backtracker"), limit);
}

Maze by_sorting_walls(Size size, Rng rng) {
  Maze maze(Kind::walls, size);
  std::vector<std::tuple<std::uint64_t, Cell, Move>> walls;
  maze.for_each_cell([&](Cell cell) {
    const std::uint64_t draw = rng.next();
    if (maze.point(cell).x + 1 < size.width) walls.emplace_back(draw >> 33, cell, Move::right);
    if (maze.point(cell).y + 1 < size.height)
      walls.emplace_back(draw & 0x7FFFFFFF, cell, Move::down);
  });
  std::ranges::sort(walls);
  std::vector<Cell> parent(maze.slots());
  std::iota(parent.begin(), parent.end(), 0);
  const auto root = [&](Cell cell) {
    while (parent[cell] != cell) cell = parent[cell] = parent[parent[cell]];
    return cell;
  };
  for (const auto& [weight, cell, side] : walls) {
    const Cell other = root(maze.neighbour(cell, side));
    if (root(cell) == other) continue;
    parent[root(cell)] = other;
    maze.carve(cell, side);
  }
  return maze;
}

TEST(Kruskal, IsKruskalsTreeForTheSameWeights) {
  const auto generator = make_generator("kruskal");
  std::vector<Size> all = edge_case_sizes;
  all.insert(all.end(), {{300, 280},
                         {1, 700},
                         {700, 2},
                         {129, 257},
                         {256, 511},
                         {256, 512},
                         {1500, 200},
                         {33'000, 7},
                         {3, 50'000}});
  for (const Size size : all) {
    Maze maze(Kind::walls, size);
    Rng rng(size.cells());
    generator->generate(maze, rng);
    EXPECT_TRUE(maze == by_sorting_walls(size, Rng(size.cells())))
        << size.width << 'x' << size.height;
  }
}

TEST(Kruskal, IsTheSameMazeHoweverManyMakeIt) {
  const auto alone = make_generator("kruskal");
  const auto shared = make_generator("kruskal");
  for (const auto& [size, makers] : {std::pair{Size{1400, 2310}, 2},
                                     {{1370, 3500}, 3},
                                     {{1, 3'200'000}, 2},
                                     {{33, 150'000}, 3}}) {
    std::size_t busy = 0;
    dynamic_cast<generators::TeamGenerator&>(*shared).team = {
        7, [&](std::size_t count, const auto& work) {
          with_threads(allowed_threads(2), [&] { spread_over_threads(busy = count, work); });
        }};
    std::array mazes{Maze(Kind::walls, size), Maze(Kind::walls, size)};
    std::array streams{Rng(size.cells()), Rng(size.cells())};
    alone->generate(mazes[0], streams[0]);
    shared->generate(mazes[1], streams[1]);
    EXPECT_EQ(busy, makers);
    EXPECT_TRUE(mazes[0] == mazes[1]) << size.width << 'x' << size.height;
    EXPECT_EQ(streams[0].next(), streams[1].next());
  }
}

TEST(RootedTrees, KnowThePathThatASearchFinds) {
  Rng rng(9);
  for (const char* name : {"backtracker", "wilson", "aldous-broder", "growing-tree"}) {
    const auto generator = make_generator(name);
    for (const Size size : edge_case_sizes) {
      Maze maze(Kind::walls, size);
      generator->generate(maze, rng);
      const auto any_cell = [&] {
        return Point{rng.between(0, size.width - 1), rng.between(0, size.height - 1)};
      };
      for (int i = 0; i < 30; ++i) {
        const Query query{any_cell(), {any_cell()}};
        const auto way = dynamic_cast<generators::RootedTree&>(*generator)
                             .way_between(maze, query.start, query.goals[0]);
        if (!way && std::min(size.width, size.height) == 1) continue;
        EXPECT_EQ(way, solve_maze(registry().solver("bfs"), maze, query).path);
      }
    }
  }
}

Maze by_looking_around(Size size, Rng& rng) {
  Maze maze(Kind::walls, size);
  const int x = rng.between(0, size.width - 1);
  for (std::vector stack{maze.cell({x, rng.between(0, size.height - 1)})}; !stack.empty();) {
    std::vector<Move> choices;
    std::ranges::copy_if(straight_moves, std::back_inserter(choices), [&](Move side) {
      return maze.bytes()[maze.neighbour(stack.back(), side)] == Maze::open_bit;
    });
    if (choices.empty()) {
      stack.pop_back();
      continue;
    }
    const Move side = choices[rng.below(12) % choices.size()];
    maze.carve(stack.back(), side);
    stack.push_back(maze.neighbour(stack.back(), side));
  }
  return maze;
}

TEST(Backtracker, IsThePlainWalkForTheSameDraws) {
  const auto generator = make_generator("backtracker");
  std::vector<Size> all = edge_case_sizes;
  all.push_back({300, 280});
  for (const Size size : all) {
    Maze maze(Kind::walls, size);
    Rng one(size.cells());
    Rng other = one;
    generator->generate(maze, one);
    EXPECT_TRUE(maze == by_looking_around(size, other)) << size.width << 'x' << size.height;
    EXPECT_EQ(one.next(), other.next());
  }
}

TEST(Braid, OpensItsShareOfDeadEnds) {
  const double unbraided = dead_end_share("kruskal");
  EXPECT_NEAR(dead_end_share("kruskal:braid=0.25") / unbraided, 0.75, 0.02);
  EXPECT_NEAR(dead_end_share("kruskal:braid=0.5") / unbraided, 0.5, 0.02);
  for (const char* spec :
       {"kruskal:braid=1", "backtracker:braid=1", "percolation:open=0.4:braid=1"}) {
    EXPECT_EQ(dead_end_share(spec), 0) << spec;
    expect_well_formed(make_maze(spec, {20, 9}));
  }
}

TEST(Noise, HasItsDensityAtAnyWidth) {
  for (const Size size : {Size{300, 300}, Size{30, 3000}, Size{3, 30000}}) {
    const auto cells = static_cast<double>(size.cells());
    EXPECT_NEAR(structure_of(make_maze("obstacles:density=0.37", size)).open_cells / cells, 0.63,
                0.005);
    EXPECT_NEAR(structure_of(make_maze("percolation:open=0.3", size)).passages /
                    (2 * cells - size.width - size.height),
                0.3, 0.005);
  }
  EXPECT_EQ(structure_of(make_maze("obstacles:density=0", {70, 3})).open_cells, 210);
  EXPECT_EQ(structure_of(make_maze("obstacles:density=1", {70, 3})).open_cells, 2);
}

TEST(Noise, IsWhatChancesGivesForTheSameDraws) {
  for (const double probability : {0.0, 1e-9, 0.25, 0.37, 0.5, 0.999, 1.0}) {
    Rng one(6);
    Rng other = one;
    BitGrid bits;
    generators::Noise(probability).fill(bits, {128, 50}, one);
    for (const std::uint64_t word : bits.words()) EXPECT_EQ(word, other.chances(probability));
    EXPECT_EQ(one.next(), other.next());
  }
}

TEST(Rng, GivesThePublishedValues) {
  Rng rng({1, 2, 3, 4});
  for (const std::uint64_t value : {41943041UL, 58720359UL, 3588806011781223UL})
    EXPECT_EQ(rng.next(), value);
  SplitMix64 seeder(1477776061723855037);
  for (const std::uint64_t value : {1985237415132408290UL, 2979275885539914483UL})
    EXPECT_EQ(seeder.next(), value);
}

TEST(Rng, SkipsToWhereDrawingLeads) {
  for (const std::uint64_t draws : {0, 1, 255, 256, 257, 100'003}) {
    Rng drawn(draws);
    Rng skipped = drawn;
    for (std::uint64_t i = 0; i < draws; ++i) drawn.next();
    skipped.skip(draws);
    EXPECT_EQ(skipped.next(), drawn.next()) << draws;
  }
}

TEST(Specs, AreMadeCanonical) {
  EXPECT_EQ(registry().generator("growing-tree:newest=.70:braid=2e-1").text,
            "growing-tree:braid=0.2:newest=0.7");
  EXPECT_EQ(registry().generator("obstacles:density=0.250").text, "obstacles");
  EXPECT_EQ(registry().generator("wilson:braid=-0").text, "wilson");
  EXPECT_EQ(registry().solver("bfs:order=lurd").text, "bfs");
}

}  // namespace
}  // namespace mazemill
