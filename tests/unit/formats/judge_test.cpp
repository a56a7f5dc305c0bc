// Which way round grids are read, and what JSON says of its mazes and their ends.
#include "core/strings.hpp"
#include "maze/raster.hpp"
#include "tests/unit/fixtures.hpp"

namespace mazemill {
namespace {

constexpr const char* asks_for_wall = "say which is wall with `wall` 1 or `wall` 0";

std::string matrix_of(const Maze& maze, std::string_view codes) {
  return Raster(maze, corners_of(maze)).spell(codes, "\n");
}

TEST(Judge, LeavesAnOpenRoomWithItsPillarsAndTraps) {
  for (const char* text :
       {"000\n010\n000\n", "100\n000\n001\n", "0100\n0100\n0100\n0100\n", "2010\n0010\n0013\n",
        "213\n010\n010\n", "00000\n01110\n01110\n01110\n00000\n",
        "00000\n11110\n00010\n01110\n00000\n",
        "0000000\n0011100\n0000100\n0000100\n0011100\n0000000\n0000000\n",
        "2000000000000000000\n1111111111111111110\n3000000000000000000\n"}) {
    EXPECT_EQ(picture_of(typed(text)), picture_of(typed(text, {.wall = "1"}))) << text;
  }
}

TEST(Judge, RefusesWhereBothWaysAreSound) {
  for (const char* text :
       {"00000\n01110\n00010\n01110\n00000\n", "110\n010\n011\n", "2100\n1110\n0013\n",
        "1111\n1111\n1011\n1011\n1011\n", "000000\n021110\n011110\n011130\n000000\n"}) {
    EXPECT_TRUE(contains(error_of([&] { typed(text); }), asks_for_wall)) << text;
  }
  EXPECT_TRUE(
      contains(error_of([] { typed("44444\n42114\n40014\n43114\n44444\n"); }), "`wall` 04"));
}

TEST(Judge, TurnsAFramedMazeRoundButNotOneInAMargin) {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    const Maze maze = make_maze(seed % 2 == 0 ? "wilson" : "backtracker",
                                {4 + static_cast<int>(seed % 9), 6}, seed);
    const std::string ordinary = matrix_of(maze, "0123");
    EXPECT_EQ(picture_of(typed(matrix_of(maze, "1023"))), picture_of(typed(ordinary)));
    const std::string blank = std::string(2 * maze.width() + 3, '0') + '\n';
    std::string padded = blank;
    for (const std::string_view row : words_of(ordinary, "\n"))
      padded += fmt::format("0{}0\n", row);
    EXPECT_EQ(picture_of(typed(padded + blank)), picture_of(typed(padded + blank, {.wall = "1"})));
  }
}

TEST(Judge, DecidesOnceForAFile) {
  const std::string doubtful = "110\n010\n011\n\n";
  for (const char* codes : {"0123", "1023"}) {
    std::string text = doubtful;
    for (std::uint64_t seed = 0; seed < 3; ++seed)
      text += matrix_of(make_maze("wilson", {5, 5}, seed), codes) + '\n';
    Messages silence;
    const std::vector<MarkedMaze> mazes = read_typed(text, silence);
    ASSERT_EQ(mazes.size(), 4);
    EXPECT_EQ(mazes[0].maze.is_open(Point{}), codes[0] == '1');
  }
  const Maze maze = make_maze("wilson", {5, 5});
  EXPECT_TRUE(
      contains(error_of([&] { typed(matrix_of(maze, "0123") + '\n' + matrix_of(maze, "1023")); }),
               asks_for_wall));
}

TEST(Judge, TakesTwoWideGapsForTheEnds) {
  EXPECT_EQ(typed("#######\n#.....#\n......#\n..###..\n#.###..\n#.....#\n#######\n").query,
            (Query{{0, 2}, {{6, 4}}}));
}

TEST(Json, GivesItsGridAndItsEnds) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"[\n [\n  0,\n  1,\n  0\n ],\n [\n  0,\n  0,\n  0\n ]\n]", "S#./..E/"},
      {R"(["S#E", "   "])", "S#E/.../"},
      {R"({"name": "a", "level": {"rows": [["S", "#", "E"], [" ", " ", ""]]}})", "S#E/.../"},
      {R"({"start": [0, 2], "end": [0, 0], "grid": [[0, 1, 0], [0, 0, 0]]})", "E#S/.../"},
      {R"({"startPos": [2, 0], "goals": [[0, 0], [1, 1]], "maze": [[0, 1, 0], [0, 0, 0]]})",
       "E#S/.E./"},
      {R"({"start": {"row": 1, "col": 0}, "exit_x": 2, "exit_y": 0, "map": [[0, 1, 0], [0, 0, 0]]})",
       ".#E/S../"},
      {R"({"maze": [[0, 1, 0], [0, 0, 0]], "solution": [[1, 0, 0], [1, 1, 1]], "path": [[0, 0], [0, 1]]})",
       "S#./..E/"},
      {R"({"start": [1, 0], "end": [2, 2], "path": [[1, 0], [2, 0], [2, 1]], "maze": [[0, 0, 0], [0, 0, 0], [1, 0, 0]]})",
       ".S./.../#.E/"},
      {"[[2, 1, 3],\n [0, 0, 0],\n]\n", "S#E/.../"}};
  for (const auto& [text, picture] : cases) {
    std::string found;
    const std::string error = error_of([&, &input = text] { found = picture_of(typed(input)); });
    EXPECT_EQ(found, picture) << text << error;
  }
}

TEST(Json, MayHoldManyMazesUnderOneKey) {
  const std::string text =
      R"({"easy": [["S.E", "..."], ["S#E", "..."]], "hard": [[2, 1, 3], [0, 0, 0]]})";
  Messages silence;
  EXPECT_EQ(read_typed(text, silence, {.array = "easy"}).size(), 2);
  EXPECT_TRUE(contains(error_of([&] { typed(text); }), "`array` easy or `array` hard"));
  EXPECT_TRUE(contains(error_of([&] { typed(text, {.array = "hart"}); }), "did you mean 'hard'"));
}

TEST(Json, RefusesEndsThatItCannotPlace) {
  const std::string grid = R"(, "maze": [[0, 0, 0], [0, 1, 0], [0, 0, 0]]})";
  for (const auto& [ends, cause] :
       {std::pair(R"({"start": [1, 0], "end": [2, 2])", "fit in either order"),
        {R"({"start": "top")", "its key 'start' holds no position"},
        {R"({"start": [3, 3])", "not on floor"}}) {
    const std::string text = ends + grid;
    EXPECT_TRUE(contains(error_of([&] { typed(text); }), cause));
    EXPECT_EQ(typed(text, {.start = Point{0, 1}, .goals = {{2, 2}}}).query.start, (Point{0, 1}));
  }
}

}  // namespace
}  // namespace mazemill
