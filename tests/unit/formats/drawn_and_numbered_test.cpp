// Line art, two symbols and cells' sides, each typed from mazes that are known.
#include <boost/algorithm/string/join.hpp>

#include "maze/raster.hpp"
#include "tests/unit/fixtures.hpp"

namespace mazemill {
namespace {

void for_each_perfect_maze(const std::function<void(const Maze&, Rng&)>& test) {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    Rng rng(seed);
    test(make_maze(rng.coin() ? "wilson" : "backtracker", {rng.between(4, 9), rng.between(4, 9)},
                   seed),
         rng);
  }
}

void expect_read(const std::string& text, const Maze& maze) {
  MarkedMaze marked;
  ASSERT_EQ(error_of([&] { marked = typed(text); }), "no error") << text;
  ASSERT_TRUE(marked.maze == maze) << text;
}

bool has_wall_at(const Raster& raster, Point tile) {
  return raster.size().contains(tile) && raster.at(tile) == Tile::wall;
}

std::string box_post(const Raster& raster, Point post) {
  constexpr std::array posts{" ", "╴", "╵", "┘", "╶", "─", "└", "┴",
                             "╷", "┐", "│", "┤", "┌", "┬", "├", "┼"};
  unsigned arms = 0;
  for (const Move arm : straight_moves)
    arms |= has_wall_at(raster, post + step_of(arm)) ? bit_of(arm) : 0;
  return posts[arms];
}

std::string line_art_symbol(const Raster& raster, Point tile, bool is_box) {
  if (tile.x % 2 + tile.y % 2 == 0) return is_box ? box_post(raster, tile) : "*";
  if (!has_wall_at(raster, tile)) return " ";
  return tile.y % 2 == 0 ? (is_box ? "─" : "-") : (is_box ? "│" : "|");
}

// A post is one character, and a cell so many by so many.
std::string line_art_of(const Raster& raster, Size cell, bool is_box) {
  std::string text;
  for (int y = 0; y < raster.size().height; ++y) {
    std::string line;
    for (int x = 0; x < raster.size().width; ++x) {
      for (int i = 0; i < (x % 2 == 0 ? 1 : cell.width); ++i)
        line += line_art_symbol(raster, {x, y}, is_box);
    }
    for (int i = 0; i < (y % 2 == 0 ? 1 : cell.height); ++i) text += line + '\n';
  }
  return text;
}

TEST(LineArt, IsReadAtAnyPitch) {
  for_each_perfect_maze([](const Maze& maze, Rng& rng) {
    const Raster raster(maze, corners_of(maze));
    expect_read(line_art_of(raster, {rng.between(0, 4), rng.between(0, 2)}, true), maze);
    expect_read("Level one\n" + line_art_of(raster, {rng.between(1, 4), rng.between(1, 2)}, false),
                maze);
  });
}

TEST(LineArt, MayBeUnderscoresAndBars) {
  for_each_perfect_maze([](const Maze& maze, Rng& rng) {
    const int width = rng.between(1, 3);
    const char post = " _."[rng.below(3)];
    std::string text;
    for (int y = -1; y < maze.height(); ++y) {
      text += y < 0 ? post : '|';
      for (int x = 0; x < maze.width(); ++x) {
        text.append(width, y < 0 || !maze.can_move(maze.cell({x, y}), Move::down) ? '_' : ' ');
        text += y < 0 || maze.can_move(maze.cell({x, y}), Move::right) ? post : '|';
      }
      text += '\n';
    }
    expect_read(text, maze);
  });
  EXPECT_EQ(picture_of(typed(" ___ ___\n|_E_    |\n|___|_S_|\n")),
            "#####/#E..#/###.#/#.#S#/#####/");
  EXPECT_EQ(picture_of(typed(" ___\n|_  |\n|___|\n")), "#####/#S..#/###.#/#..E#/#####/");
  EXPECT_EQ(typed(" _____\n| |   |\n| | | |\n|___|_|\n").maze.size(), (Size{3, 3}));
  EXPECT_TRUE(contains(error_of([] { typed(" _ _\n|S _|\n|E  |\n|_ _|\n"); }),
                       "line 2, column 2: 'S' stands where an underscore may be"));
  EXPECT_EQ(picture_of(typed(" _ _\n|S  |\n|_|E|\n")), "#####/#S..#/#.#.#/#.#E#/#####/");
}

TEST(TwoSymbols, TakeTheFrameForWall) {
  const std::vector<std::array<std::string, 3>> kinds{
      {"#", "-", ""},          {"W", " ", ""},     {"W", "P", ""},          {"@", ".", " "},
      {"+", " ", ""},          {"O", ".", ""},     {"1", " ", ""},          {"0", " ", ""},
      {"9", "0", ","},         {"0", "255", ", "}, {"255", "0", " "},       {"-1", "0", "\t"},
      {"⬛", "⬜", ""},        {"⬜️", "⬛️", ""},   {"True", "False", ", "}, {"▓", "░", ";"},
      {"0.0", "2.55e+02", " "}};
  for_each_perfect_maze([&](const Maze& maze, Rng& rng) {
    const Raster raster(maze, corners_of(maze));
    const auto& [wall, floor, separator] = kinds[rng.below(kinds.size())];
    std::string text = rng.coin() ? "" : "My first maze\n";
    for (int y = 0; y < raster.size().height; ++y) {
      std::vector<std::string> row;
      for (const Tile tile : raster.row(y)) row.push_back(tile == Tile::wall ? wall : floor);
      text += boost::join(row, separator) + "\r\n";
    }
    expect_read(text, as_tiles(maze));
  });
}

TEST(TwoSymbols, LeaveAnOpenFieldAlone) {
  const std::string field = "-------\n-@--@--\n---@---\n-@---@-\n-------\n";
  EXPECT_TRUE(contains(error_of([&] { typed(field); }), "`wall` - or `wall` @"));
  EXPECT_EQ(picture_of(typed(".....\n.###.\n.....\n")), "S..../.###./....E/");
  EXPECT_EQ(picture_of(typed("255 0\n255 255\n")), "S#/.E/");
}

TEST(Ends, TakeALoneBBesideAnEForTheStart) {
  EXPECT_EQ(picture_of(typed("E#B\n...\n")), "E#S/.../");
  EXPECT_EQ(picture_of(typed("B#E\n..E\n")), "S#E/..E/");
  EXPECT_EQ(picture_of(typed("A#B\n...\n")), "S#E/.../");
  for (const char* text : {"B#E\n.S.\n", "B#B\n.E.\n", "E#B\n.B.\n"})
    EXPECT_TRUE(contains(error_of([&] { typed(text); }), "could mark the goal")) << text;
}

unsigned side_number(const Maze& maze, Point cell, std::string_view bits, bool bits_are_open) {
  unsigned number = 0;
  for (const Move side : straight_moves) {
    if (maze.can_move(maze.cell(cell), side) == bits_are_open)
      number |= 1U << bits.find("WNES"[index_of(side)]);
  }
  return number;
}

TEST(SideNumbers, TellTheirConventionByAgreeing) {
  for_each_perfect_maze([](const Maze& maze, Rng& rng) {
    const std::string_view bits = std::array{"NESW", "NSEW", "WNES"}[rng.below(3)];
    const bool bits_are_open = rng.coin();
    const bool is_by_columns = rng.coin();
    const bool is_hex = rng.coin();
    std::string text;
    for (int line = 0; line < (is_by_columns ? maze.width() : maze.height()); ++line) {
      for (int i = 0; i < (is_by_columns ? maze.height() : maze.width()); ++i) {
        const unsigned number =
            side_number(maze, is_by_columns ? Point{line, i} : Point{i, line}, bits, bits_are_open);
        text += is_hex ? fmt::format("{:X}", number) : fmt::format("{:3}", number);
      }
      text += '\n';
    }
    expect_read(text, maze);
  });
}

TEST(SideNumbers, TakeTheirEndsAndNameAWallThatOnlyOneCellHas) {
  for (const char* ends : {"\n3,0\n0,2\nWWWSS\n", "3,0\n0,2\n"})
    EXPECT_EQ(typed(std::string("9553\nA93A\nEEC6\n") + ends).query, (Query{{3, 0}, {{0, 2}}}));
  EXPECT_TRUE(
      contains(error_of([] { typed("9553\nA13A\nEEC6\n"); }), "the cell 1,1 is open towards 0,1"));
  EXPECT_TRUE(contains(error_of([] { typed("5 5\n9553\nA93A\nEEC6\n"); }), "the header gives"));
}

}  // namespace
}  // namespace mazemill
