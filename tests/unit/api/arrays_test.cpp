// What Python is built on: mazes by index, grids of any kind, answers in memory and functions.
#include <numeric>

#include "api/array_maker.hpp"
#include "core/grid_function.hpp"
#include "maze/distances.hpp"
#include "maze/plain_search.hpp"
#include "tests/unit/fixtures.hpp"

namespace mazemill {
namespace {

TEST(Distances, AreThoseOfThePlainSearch) {
  for (const char* generator : {"percolation", "kruskal:braid=1", "obstacles"}) {
    for (const Size size : {Size{1, 1}, Size{1, 7}, Size{13, 9}, Size{513, 2}}) {
      const Maze maze = make_maze(generator, size);
      const std::vector<Point> ends{{0, 0}, size.last(), {0, 0}};
      const std::vector<std::int32_t> distances = distances_from(maze, ends);
      maze.for_each_cell([&](Cell cell) {
        const auto cost = maze.is_open(cell)
                              ? plain_search(maze, {maze.point(cell), ends}, Moves::four)
                              : std::nullopt;
        ASSERT_EQ(distances[cell], cost ? static_cast<std::int32_t>(*cost) : -1);
      });
    }
  }
}

struct Padded {
  static constexpr Size grid{24, 20};

  explicit Padded(std::size_t count)
      : tiles(count * grid.cells()),
        distances(tiles.size()),
        actions(4 * tiles.size()),
        paths(count) {}
  std::map<std::string, ArrayView> arrays() {
    return {{"grid", tiles}, {"distance", distances}, {"actions", actions}, {"path", paths}};
  }
  friend bool operator==(const Padded&, const Padded&) = default;

  std::vector<std::uint8_t> tiles;
  std::vector<std::int32_t> distances;
  std::vector<std::uint8_t> actions;
  std::vector<std::string> paths;
};

const Recipe two_kinds{.generators = {"wilson", "obstacles"},
                       .sizes = {{11, 9}, {2, 3}},
                       .count = 700,
                       .endpoints = Endpoints::random};

TEST(ArrayMaker, GivesWhatFillArraysDoesFromEachKindOfIndex) {
  std::vector<std::int64_t> items(2000);
  std::iota(items.begin(), items.end(), 600);
  Recipe slice = two_kinds;
  slice.range = {600, items.size()};
  Padded expected(items.size());
  fill_arrays(slice, {.size = Padded::grid, .arrays = expected.arrays(), .pad = true});

  const TempFolder folder;
  generate(two_kinds, {.out = folder / "d.mazes"});
  export_mazes(two_kinds, {.format = "jsonl", .out = folder / "d.jsonl"});
  for (const Mazes& mazes : std::vector<Mazes>{two_kinds, Files{.paths = {folder / "d.mazes"}},
                                               Files{.paths = {folder / "d.jsonl"}}}) {
    const ArrayMaker maker(
        mazes, {.fields = {"grid", "distance", "actions", "path"}, .pad_to = Padded::grid}, {});
    for (const bool is_brief : {false, true}) {
      Padded made(items.size());
      std::vector<ArrayView> arrays;
      for (const Field& field : maker.fields())
        arrays.push_back(made.arrays().at(std::string(field.name)));
      ArrayMaker::Plan plan = maker.plan(items);
      plan.effort.is_brief = is_brief;
      if (is_brief) plan.effort.threads = 1;
      maker.fill(items, plan, arrays, {}, [] {});
      EXPECT_TRUE(made == expected);
    }
    EXPECT_THROW(maker.plan(std::vector<std::int64_t>{2800}), std::out_of_range);
  }
}

TEST(Grids, OfNoStatedKindAreWhatTheyLookLikeEvenIfPadded) {
  Padded padded(4 * two_kinds.count);
  fill_arrays(two_kinds, {.size = Padded::grid, .arrays = padded.arrays(), .pad = true});
  const Range walls{0, 2 * two_kinds.count};
  Recipe made = two_kinds;
  made.range = walls;
  Grids grids{.size = Padded::grid, .tiles = padded.tiles, .kind = std::nullopt, .range = walls};
  EXPECT_EQ(untimed_rows(grids), untimed_rows(made));
  grids.range = {walls.count, two_kinds.count};
  EXPECT_EQ(
      for_each_maze(grids, [](const MazeView& view) { EXPECT_EQ(view.maze.size(), Padded::grid); }),
      two_kinds.count);
}

const std::vector<std::uint8_t> corridor_tiles{2, 0, 0, 0, 3};

TEST(Score, TakesLogitsInMemoryAndSaysHowFarEachGot) {
  const std::vector<Query> twice(2);
  const Grids grids{.size = {5, 1},
                    .tiles = corridor_tiles,
                    .queries = twice,
                    .keeps_starts = true,
                    .keeps_goals = true};
  const std::vector<float> logits{1, 0.1F, 1, 1, 1, /* and */ 1, 0.1F, -3, 1, 1};
  std::vector<double> progress;
  score(grids, {.on_score = [&](const Score& one) { progress.push_back(one.progress); },
                .array = {{2, 5}, logits}});
  EXPECT_EQ(progress, (std::vector{1.0, 0.25}));
  EXPECT_THROW(score(grids, {.array = {{3, 5}, logits}}), UsageError);
}

TEST(GridFunction, IsCheckedAndKeepsItsOwnTime) {
  std::vector<Point> tiles{{0, 0}, {1, 0}, {2, 0}, {3, 0}, {4, 0}};
  Registry with_function = registry();
  with_function.add(
      SolverInfo{.name = "mine", .summary = "", .make = GridFunction{[&](const GridQuery&) {
                                                  return GridReply{Status::solved, tiles, 7};
                                                }}});
  const auto run = [&] {
    Row last;
    solve(Grids{.size = {5, 1}, .tiles = corridor_tiles},
          {.solvers = {"mine"}, .on_row = [&](const Row& row, std::string_view) { last = row; }},
          {.registry = &with_function});
    return std::tuple(last.path_length, last.time_ns);
  };
  EXPECT_EQ(run(), std::tuple(4, 7));
  tiles[2] = {2'000'000'000, 0};
  EXPECT_TRUE(contains(error_of(run), "the path jumps to 2000000000,0"));
}

}  // namespace
}  // namespace mazemill
