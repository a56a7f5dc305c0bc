// The public API's sources and sinks: ranges, grids, arrays and answers in memory.
#include <atomic>

#include "io/output_file.hpp"
#include "tests/unit/fixtures.hpp"

namespace mazemill {
namespace {

// Several groups of several blocks each.
Recipe mixed_recipe() {
  return {.generators = {"wilson", "obstacles"},
          .sizes = {{40, 40}, {5, 7}},
          .count = 100,
          .seed = 3,
          .endpoints = Endpoints::random,
          .solvable = true};
}

template <class Given>
void expect_ranges_to_be_slices(Given mazes, std::uint64_t total) {
  const SolveOptions bfs{.solvers = {"bfs"}, .moves = Moves::four};
  const std::vector<std::string> whole = untimed_rows(mazes, bfs);
  ASSERT_EQ(whole.size(), total);
  for (const Range range : {Range{0, 1}, Range{39, 4}, Range{41, 41}, Range{95, 120},
                            Range{total - 1}, Range{total}, Range{7, 0}, Range{~0ULL, 5}}) {
    mazes.range = range;
    const std::vector<std::string> slice(whole.begin() + std::min(range.first, total),
                                         whole.begin() + std::min(range.end(), total));
    EXPECT_EQ(untimed_rows(mazes, bfs), slice) << range.first << '+' << range.count;
  }
}

TEST(Range, OfARecipeIsASliceOfTheWhole) {
  expect_ranges_to_be_slices(mixed_recipe(), 400);
  expect_ranges_to_be_slices(
      Recipe{.generators = {"wilson", "prim"}, .sizes = {{4, 4}}, .count = 200, .distinct = true},
      400);
}

TEST(Range, OfAFileIsASliceOfTheWhole) {
  const TempFolder folder;
  generate(mixed_recipe(), {.out = folder / "d.mazes"});
  expect_ranges_to_be_slices(Files{.paths = {folder / "d.mazes"}}, 400);
  const Recipe small{.sizes = {{4, 4}}, .count = 130};
  for (const char* format : {"text", "npy"}) {
    export_mazes(small, {.format = format, .out = folder / format});
    expect_ranges_to_be_slices(Files{.paths = {folder / format}}, 130);
  }
  export_mazes(small, {.format = "movingai", .out = folder / "maps"});
  std::string scenario = "version 1\n";
  for (int map = 0; map < 130; ++map)
    scenario += bytes_of(folder / fmt::format("maps/maze-{:07}.map.scen", map)).substr(10);
  write_file(folder / "maps/all.scen", scenario);
  expect_ranges_to_be_slices(Files{.paths = {folder / "maps/all.scen"}}, 130);
}

TEST(Range, MakesNoMazeOutsideIt) {
  struct Counting : Generator {
    explicit Counting(std::atomic<int>& count) : made(count) {}
    void generate(Maze& /*maze*/, Rng& /*rng*/) override { ++made; }
    std::atomic<int>& made;
  };
  std::atomic<int> made = 0;
  Registry counting;
  counting.add(GeneratorInfo{.name = "counting", .summary = "", .make = [&](const Arguments&) {
                               return std::make_unique<Counting>(made);
                             }});
  std::vector<std::uint64_t> indices;
  for_each_maze(
      Recipe{.generators = {"counting"}, .count = 1'000'000'000'000, .range = {999'999'999'990, 3}},
      [&](const MazeView& view) { indices.push_back(view.index); }, {.registry = &counting});
  EXPECT_EQ(indices,
            (std::vector<std::uint64_t>{999'999'999'990, 999'999'999'991, 999'999'999'992}));
  EXPECT_EQ(made, 3);
}

TEST(Range, IsPartOfWhatARunWasAsked) {
  const TempFolder folder;
  Recipe recipe{.sizes = {{4, 4}}, .range = {5, 2}};
  solve(recipe, {.out = folder / "r"});
  EXPECT_TRUE(solve(recipe, {.out = folder / "r", .resume = true}).was_finished);
  recipe.range.first = 6;
  EXPECT_TRUE(contains(error_of([&] { solve(recipe, {.out = folder / "r", .resume = true}); }),
                       "`range` was"));
  EXPECT_THROW(generate(recipe, {.out = folder / "d.mazes"}), UsageError);
}

TEST(Range, IsNotScoredByTheFirstRowsOfALongerArray) {
  const TempFolder folder;
  const Recipe whole{.sizes = {{4, 4}}, .count = 6};
  Recipe part = whole;
  part.range = {2, 3};
  export_mazes(whole, {.format = "npy", .out = folder / "whole"});
  export_mazes(part, {.format = "npy", .out = folder / "part"});
  EXPECT_EQ(score(part, {.answers = folder / "part/solutions.npy"}).exact, 3);
  EXPECT_TRUE(contains(error_of([&] { score(part, {.answers = folder / "whole/solutions.npy"}); }),
                       "6 rows for 3 mazes"));
}

TEST(ForEachMaze, GivesTheMazesOfTheShortCall) {
  const Recipe recipe{.generators = {"kruskal"}, .sizes = {{9, 6}}, .count = 5, .seed = 1};
  const auto compare = [](const MazeView& view) {
    EXPECT_EQ(view.maze, make_maze("kruskal", {9, 6}, view.index));
  };
  EXPECT_EQ(for_each_maze(recipe, compare), 5);
}

template <class Element>
std::string as_bytes(const std::vector<Element>& array) {
  return {reinterpret_cast<const char*>(array.data()), array.size() * sizeof(Element)};
}

TEST(FillArrays, EqualsTheNpyExport) {
  constexpr std::size_t count = 700;
  const Recipe recipe{.generators = {"kruskal:braid=0.5"},
                      .sizes = {{20, 10}},
                      .endpoints = Endpoints::farthest,
                      .range = {13, count}};
  std::vector<std::uint8_t> grids(count * 41 * 21, 9);
  std::vector<std::uint8_t> solutions = grids;
  std::vector<std::uint8_t> connections(count * 2 * 20 * 10, 9);
  std::vector<std::int32_t> lengths(count);
  std::vector<std::int64_t> ids(count);
  EXPECT_EQ(fill_arrays(recipe, {.size = {41, 21},
                                 .arrays = {{"grid", grids},
                                            {"solution", solutions},
                                            {"connections", connections},
                                            {"length", lengths},
                                            {"maze_id", ids}},
                                 .solver = "dfs"}),
            count);
  EXPECT_EQ(ids.front(), 13);

  const TempFolder folder;
  export_mazes(recipe, {.format = "npy", .out = folder / "a", .solver = "dfs"});
  for (const auto& [name, bytes] :
       std::map<std::string, std::string>{{"grids", as_bytes(grids)},
                                          {"solutions", as_bytes(solutions)},
                                          {"connections", as_bytes(connections)},
                                          {"lengths", as_bytes(lengths)},
                                          {"maze_ids", as_bytes(ids)}}) {
    const std::string file = bytes_of(folder / ("a/" + name + ".npy"));
    EXPECT_TRUE(file.substr(file.find('\n') + 1) == bytes) << name;
  }
}

TEST(FillArrays, RefusesArraysThatDoNotFitAndWritesNothingPastThem) {
  const Recipe recipe{.generators = {"obstacles"}, .sizes = {{3, 3}}, .count = 3};
  std::vector<std::uint8_t> memory(27, 9);
  const auto fault = [&](Size size, const char* name, std::size_t length) {
    return error_of([&] {
      fill_arrays(recipe, {.size = size, .arrays = {{name, std::span(memory).first(length)}}});
    });
  };
  EXPECT_TRUE(contains(fault({3, 3}, "grids", 27), "did you mean 'grid'"));
  EXPECT_TRUE(contains(fault({3, 3}, "length", 12), "must be of int32"));
  EXPECT_TRUE(contains(fault({3, 3}, "grid", 26), "not a multiple of the 9"));
  EXPECT_TRUE(contains(fault({9, 1}, "grid", 27), "its grid is 3x3 tiles"));
  EXPECT_TRUE(contains(fault({3, 3}, "connections", 6), "has no connections"));
  EXPECT_TRUE(contains(fault({3, 3}, "grid", 18), "room for only 2 mazes"));
  EXPECT_EQ(std::ranges::count(std::span(memory).subspan(18), 9), 9);
}

TEST(Grids, AreSolvedAsTheMazesThatTheyShow) {
  for (const auto& [generator, kind, side] :
       {std::tuple("wilson", Kind::walls, 61), std::tuple("obstacles", Kind::tiles, 30)}) {
    const Recipe recipe{.generators = {generator},
                        .sizes = {{30, 30}},
                        .count = 220,
                        .endpoints = Endpoints::random};
    std::vector<std::uint8_t> tiles(recipe.count * side * side);
    fill_arrays(recipe, {.size = {side, side}, .arrays = {{"grid", tiles}}});
    const Grids grids{.size = {side, side}, .tiles = tiles, .kind = kind};
    EXPECT_EQ(untimed_rows(grids), untimed_rows(recipe));
    expect_ranges_to_be_slices(grids, recipe.count);
  }
}

const std::vector<std::uint8_t> two_rooms{2, 0, 0, 1, 1, 3, /* and */ 2, 1, 3, 0, 0, 0};

TEST(Grids, TakeQueriesInPlaceOfTheirMarks) {
  const auto paths = [](const Grids& grids) {
    std::string all;
    solve(grids,
          {.solvers = {"bfs"}, .paths = true, .on_row = [&](const Row& row, std::string_view path) {
             all += fmt::format("{}.{}:{} ", row.maze, row.query, path);
           }});
    return all;
  };
  const std::vector<Query> queries{{{2, 1}, {{0, 0}}}, {{0, 0}, {{2, 0}, {2, 1}}}};
  EXPECT_EQ(paths({.size = {3, 2}, .tiles = two_rooms}), "0.0:RRD 1.0:DRRU ");
  EXPECT_EQ(paths({.size = {3, 2}, .tiles = two_rooms, .queries = queries}), "0.0:ULL 1.0:DRR ");
  EXPECT_EQ(paths({.size = {3, 2}, .tiles = std::span(two_rooms).first(6), .queries = queries}),
            "0.0:ULL 0.1:RR ");
}

TEST(Grids, ThatMakeNoSenseAreRefused) {
  const auto fault = [](const Grids& grids) { return error_of([&] { solve(grids); }); };
  const std::vector<std::uint8_t> odd{0, 0, 0, 0, 255, 0, 0, 0, 0};
  const std::vector<std::uint8_t> open(9);
  const std::vector<Query> three(3, {{0, 0}, {{1, 1}}});
  EXPECT_TRUE(contains(fault({.size = {0, 2}, .tiles = two_rooms}), "no maze can be 0x2"));
  EXPECT_TRUE(contains(fault({.size = {5, 1}, .tiles = two_rooms}), "not a whole number"));
  EXPECT_TRUE(contains(fault({.size = {3, 2}, .tiles = two_rooms, .kind = Kind::walls}), "2n+1"));
  EXPECT_TRUE(contains(fault({.size = {3, 2}, .tiles = two_rooms, .queries = three}),
                       "3 queries cannot go with 2 grids"));
  EXPECT_TRUE(contains(fault({.size = {3, 3}, .tiles = odd}), "maze 0 has 255 at 1,1"));
  EXPECT_TRUE(
      contains(fault({.size = {3, 3}, .tiles = open, .kind = Kind::walls}), "not a wall maze"));
  EXPECT_TRUE(contains(
      fault({.size = {3, 2}, .tiles = two_rooms, .queries = std::span(three).first(2)}), "1,1"));
}

TEST(Grids, AreNamedWhenTheyOrTheirQueriesAreAtFault) {
  const auto fault = [](const std::vector<std::uint8_t>& tiles, const std::vector<Query>& queries) {
    return error_of([&] { solve(Grids{.size = {3, 1}, .tiles = tiles, .queries = queries}); });
  };
  EXPECT_EQ(fault({2, 0, 3, 1, 1, 1}, {}), "grids: maze 1 is all wall");
  EXPECT_TRUE(contains(fault({2, 0, 3, 2, 2, 3}, {}), "grids: maze 1 has several starts"));
  EXPECT_TRUE(
      contains(fault({0, 0, 1}, {{{0, 0}, {{1, 0}}}, {{0, 0}, {{2, 0}}}}), "grids: query 1"));
}

TEST(Grids, ThatHaveChangedAreNotResumed) {
  const TempFolder folder;
  std::vector<std::uint8_t> tiles = two_rooms;
  const Grids grids{.size = {3, 2}, .tiles = tiles};
  solve(grids, {.out = folder / "r"});
  EXPECT_TRUE(solve(grids, {.out = folder / "r", .resume = true}).was_finished);
  tiles[3] = 0;
  EXPECT_TRUE(contains(error_of([&] { solve(grids, {.out = folder / "r", .resume = true}); }),
                       "the content of grids"));
}

TEST(Score, GradesAttemptsInMemory) {
  const Grids grids{.size = {3, 2}, .tiles = two_rooms};
  std::vector<std::string> reasons;
  const auto keep = [&](const Score& one) { reasons.push_back(one.grade.reason); };
  const ScoreTotals right = score(
      grids, {.attempts = {{.maze = 1, .tiles = {1, 0, 1, 1, 1, 1}}, {.maze = 0, .path = "RRD"}}});
  EXPECT_EQ(std::tuple(right.total, right.valid, right.optimal, right.exact),
            std::tuple(2, 2, 2, 2));
  const ScoreTotals wrong =
      score(grids, {.attempts = {{.maze = 0, .path = "RLRRD"}}, .on_score = keep});
  EXPECT_EQ(std::tuple(wrong.total, wrong.valid, wrong.optimal), std::tuple(2, 1, 0));
  EXPECT_EQ(reasons,
            (std::vector<std::string>{"not shortest: it costs 5 and the best 3", "missing"}));
}

TEST(Score, TakesSamplesScoresAndTagsInMemory) {
  const Grids grids{.size = {3, 2}, .tiles = two_rooms, .range = {1, 1}};
  const std::vector<double> scores{0, 3, 3, 0, -2, -1, 0, 3, 0, 3, 0, 3};
  const ScoreTotals totals =
      score(grids, {.attempts = {{.maze = 1, .tiles = scores, .sample = "a"},
                                 {.maze = 1, .path = "<x>up</x>", .sample = "b"}},
                    .extract = "x"});
  ASSERT_EQ(totals.pass_at_k.size(), 2);
  EXPECT_EQ(std::tuple(totals.pass_at_k[0].exact, totals.pass_at_k[1].exact), std::tuple(0.5, 1.0));
  EXPECT_TRUE(contains(error_of([&] {
                         score(grids, {.attempts = {{.maze = 1, .tiles = {1, 0}}}});
                       }),
                       "3x2 tiles, which 2 values do not fit"));
}

TEST(Rules, HoldWithoutTheCommandLine) {
  const TempFolder folder;
  const auto fault = [](const Recipe& recipe, const SolveOptions& options = {}) {
    return error_of([&] { solve(recipe, options); });
  };
  EXPECT_EQ(fault({.sizes = {{4, 4}, {4, 4}}}), "`size`: 4x4 is given twice");
  EXPECT_EQ(fault({.generators = {"prim", "prim:braid=0"}}), "`generator`: prim is given twice");
  EXPECT_TRUE(
      contains(fault({.distinct = true}, {.shard = {0, 2}}), "cannot be used with `shard`"));
  EXPECT_TRUE(contains(fault({}, {.shard = {0, 0}}), "no part 0/0"));
  EXPECT_TRUE(contains(fault({}, {.repeat = 0}), "`repeat`"));
  EXPECT_TRUE(contains(fault({}, {.resume = true}), "needs the `out`"));
  EXPECT_TRUE(contains(
      error_of([&] {
        export_mazes(Recipe{}, {.format = "movingai", .out = folder / "m", .solver = "greedy"});
      }),
      "needs an optimal solver"));
  EXPECT_EQ(
      solve(Recipe{.generators = {"all"}, .sizes = {{4, 4}}, .count = 1}, {.solvers = {"bfs"}})
          .rows,
      registry().generators().size());
}

TEST(Rules, CatchWhatOnlyAProgramCanAsk) {
  EXPECT_THROW(solve(Files{}), UsageError);
  Registry hollow = builtin_registry();
  hollow.add(SolverInfo{
      .name = "none", .summary = "", .make = [](const Arguments&, Moves) { return nullptr; }});
  hollow.add(GeneratorInfo{
      .name = "none", .summary = "", .make = [](const Arguments&) { return nullptr; }});
  const Context context{.registry = &hollow};
  EXPECT_TRUE(contains(error_of([&] { solve(Recipe{}, {.solvers = {"none"}}, context); }),
                       "gave no solver"));
  EXPECT_TRUE(contains(error_of([&] { solve(Recipe{.generators = {"none"}}, {}, context); }),
                       "gave no generator"));
}

TEST(RunExperiment, IsSolveOnARecipe) {
  int results = 0;
  const auto count = [&](const Result&) { ++results; };
  run_experiment(registry(), {.sizes = {{4, 4}, {5, 4}}, .count = 3}, count);
  EXPECT_EQ(results, 12);
  EXPECT_EQ(error_of([&] {
              run_experiment(registry(), {.sizes = {{4, 4}, {4, 4}}}, count);
            }),
            "`size`: 4x4 is given twice");
}

}  // namespace
}  // namespace mazemill
