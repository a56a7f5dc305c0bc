// Mazes as people type them, and the errors for those that cannot be read.
#include <algorithm>
#include <array>
#include <boost/algorithm/string/join.hpp>

#include "maze/raster.hpp"
#include "tests/unit/fixtures.hpp"

namespace mazemill {
namespace {

// Writes a maze in one of the many ways that people do.
class Typist {
 public:
  explicit Typist(std::uint64_t seed) : rng_(seed) {}

  std::string type(const Raster& raster) {
    const bool is_matrix = rng_.coin();
    std::vector<std::string> symbols{"0", "1", "2", "3"};
    if (!is_matrix) symbols = {any({" ", "."}), any({"#", "%", "█", "X"}), "", ""};
    if (!is_matrix || rng_.coin()) {
      const std::string marks =
          is_matrix ? any({"SE", "SF", "sg"}) : any({"SE", "SG", "st", "SF", "AB", "^E", "se"});
      symbols[2] = marks[0];
      symbols[3] = marks[1];
    }
    const std::string separator =
        is_matrix ? any({"", " ", ",", ", ", ";", "\t", "  "}) : any({"", "", ",", ";", "\t"});
    const bool has_brackets = is_matrix && rng_.coin();
    const std::string line_end = any({"\n", "\r\n", "\r", "\r\r\n"});

    std::string text = any({"", "", "My maze\n", "# level 1, easy\n\n", "\n\n", "// x\n"});
    for (int y = 0; y < raster.size().height; ++y) {
      std::vector<std::string> row;
      for (const Tile tile : raster.row(y)) row.push_back(symbols[static_cast<std::size_t>(tile)]);
      text += has_brackets ? "[" + boost::join(row, separator) + "]," : boost::join(row, separator);
      text += any({"\n", "\n", separator.empty() ? "  \n" : separator + "\n"});
    }
    rng_.coin() ? text.pop_back() : void(text += any({"", "\n\n", "   \n"}));
    std::string saved = any({"", "\xEF\xBB\xBF"});
    for (const char c : text) saved += c == '\n' ? line_end : std::string(1, c);
    return saved;
  }

 private:
  std::string any(std::initializer_list<std::string> choices) {
    return choices.begin()[rng_.below(choices.size())];
  }

  Rng rng_;
};

TEST(TypedMazes, ReadAlikeHoweverTheyWereSaved) {
  for (std::uint64_t seed = 0; seed < 3000; ++seed) {
    const Maze maze =
        make_maze("kruskal:braid=0.3",
                  {2 + static_cast<int>(seed % 7), 2 + static_cast<int>(seed % 5)}, seed);
    const Raster raster(maze, corners_of(maze));
    const std::string text = Typist(seed).type(raster);
    SCOPED_TRACE(text);
    ASSERT_EQ(picture_of(typed(text)), raster.spell(".#SE", "/"));
  }
}

TEST(TypedMazes, FollowTheRules) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"2 3\n0 1 0\n0 0 0\n", "S#./..E/"},
      {"3 2\n2 0\n0 0\n0 1 0\n0 0 0\n", "E#S/.../"},
      {"7 1\n\n0 0 0 0 0 0 0\n", "S.....E/"},
      {"3\n0 1 0\n0 1 0\n0 0 0\n", "S#./.#./..E/"},
      {"[[2,1,3],[0,0,0]]", "S#E/.../"},
      {"((2,1,3),(0,0,0))", "S#E/.../"},
      {"[2 1 3; 0 0 0]", "S#E/.../"},
      {"grid = [[2,1,3],\n        [0,0,0]]\n", "S#E/.../"},
      {"array([[2, 1, 3],\n       [0, 0, 0]], dtype=uint8)\n", "S#E/.../"},
      {"{\"maze\": [[2,1,3],[0,0,0]]}\n", "S#E/.../"},
      {"int maze[2][3] = {\n  {2, 1, 3},  // top\n  {0, 0, 0}\n};\n", "S#E/.../"},
      {"# Maze\n#\n2 1 3\n0 0 0 # way round\n", "S#E/.../"},
      {"2.000e+00 1.0 3.\n0E+00 0.0 4.0\n", "S#E/.../"},
      {"2,0;1,0;3,0\n0,0;0,0;0,0\n", "S#E/.../"},
      {",0,1,2\n0,2,1,3\n1,0,0,0\n", "S#E/.../"},
      {",,,\n,2,1,3\n,0,0,0\n", "S#E/.../"},
      {"maze = [\n  \"S#E\",\n  \"   \",\n]\n", "S#E/.../"},
      {"S # E\n. . .\n", "S#E/.../"},
      {" S # E\n . . .\n", "S#E/.../"},
      {"S#E\n   \n", "S#E/.../"},
      {"S   #\n###\n#   E\n", "S...#/###../#...E/"},
      {"2\n3\nS#E\n...\n", "S#E/.../"},
      {"Start at x=3 y=0\n\n.#..\n....\n\nexit: (0, 0)\n", "E#.S/..../"},
      {"start: 3, 0\nexit = (0, 0)\n\n.#..\n....\n", "E#.S/..../"},
      {".#..\n....\n\nstart: 0, 3\ngoal: 1, 1\n", ".#.S/.E../"},
      {"%%%%%\n%PG.%\n% %G%\n%%%%%\n", "#####/#S.E#/#.#.#/#####/"},
      {"1,1,1,1\n,,1,1\n1,,,\n1,1,1,1\n", "####/S.##/#..E/####/"},
      {"[[True, False, True],\n [True, False, True]]\n", "#S#/#E#/"},
      {"*X*\n***\n", "S#./..E/"},
      {"%%%%\n%P.%\n%%%%\n", "####/#SE#/####/"},
      {"#####\n#SXE#\n#o+ #\n#####\n", "#####/#S.E#/#...#/#####/"},
      {"# ##\n#  #\n## #\n", "#S##/#..#/##E#/"},
      {"####\n    \n####\n", "####/S..E/####/"},
      {"#####\n#S   \n#####\n", "#####/#S..E/#####/"},
      {"####\n#S#\n#E \n####\n", "####/#S##/#E.#/####/"},
      {"  ####\n  S# #\n  ## #\n  E  #\n  ####\n", "####/S#.#/##.#/E..#/####/"},
      {"\t####\n\t#SE#\n\t####\n", "####/#SE#/####/"},
      {",,,,\n,#,S,#,\n,#,#,#,\n,#,E,#,\n,,,,\n", "#S#/###/#E#/"},
      {"+--+--+\n      |\n+--+  +\n|\n+--+--+\n", "#####/#S..#/###.#/#..E#/#####/"},
      {"  o---o---o\n  | G   g |\n  o   o---o\n  | s |   |\n  o---o---o\n",
       "#####/#E.E#/#.###/#S#.#/#####/"},
  };
  for (const auto& [text, picture] : cases) {
    std::string found;
    const std::string error = error_of([&, &input = text] { found = picture_of(typed(input)); });
    EXPECT_EQ(found, picture) << text << error;
  }
}

TEST(TypedMazes, NameThePlaceAndTheFlagWhereTheyCannotTell) {
  const std::vector<std::array<std::string, 3>> cases{
      {"#S#\n#S#\n#E#\n", "line 2, column 2: a second start", "`start`"},
      {"#S#\n#E#\n#G#\n", "line 3, column 2: both 'E' and 'G'", "`goal_mark` E or `goal_mark` G"},
      {"Title\n█S█\n█é█\n█E█\n", "line 3, column 2: 'é'", "`floor` é"},
      {"2, 0, 7\n0, 0, 3\n", "line 1, column 7: 7 at 2,0", "`wall`"},
      {"2,,0\n0,0,3\n", "line 1, column 2", "empty"},
      {"0,1,0,\n,1,0,0\n0,0,0,\n", "line 1, column 7", "empty"},
      {"2,1,3\n0,1,0\n0,0,NaN\n", "line 3, column 5", "'NaN'"},
      {"2 0 0\n0 3\n", "line 2: this row has 2 values", "3"},
      {"9000 9000\n0 0 0\n0 0 0\n", "line 1: the header gives", "2 rows"},
      {"3 2\n0 0\n0 1\n0 0\n", "line 1, column 1", "`input_format` matrix"},
      {"0,1,2,3,4\n0,1,0,0,0\n0,0,0,1,0\n", "line 1, column 1", "`input_format` matrix"},
      {"#S###  <- start\n#   #\n###E#\n", "line 1, column 8", "'<' at 7,0 has no meaning"},
      {"S..WW.\n.#....\n.#..#E\n", "line 1, column 4", "`wall`"},
      {"SFFF\nFHFH\nFFFH\nHFFG\n", "either way round", "`wall` F or `wall` H"},
      {"maze 1\n010\n000\nmaze 2\n000\n010\n", "line 4", "empty line"},
      {"+--+--+\n|  ?  |\n+--+--+\n", "line 2, column 4: '?'", "`floor`"},
      {"+--+--+\n|     |\n", "line 2", "line of posts"},
      {"# Notes\n\nThis is prose, 1 or 2 lines of it.\n\n***\n", "not a maze", "prose"},
      {"", "not a maze", "empty"},
      {"#S#\n#.X\n#.#\n", "line 2, column 3: 'X'", "`goal_mark` X"},
      {"S.\n#..\n#.\n##E\n", "line 1, column 3: this row is shorter", "`floor`  "},
      {"1 7 5\n6 1 7\n", "line 1, column 5", "no meaning"},
      {"1,1,1,1\n1,2,1,1\n1,1,1,1\n", "both its ends at 1,1", "misread"},
      {"010\n\n010\n\n000\n", "line 1: this row stands alone", "`input_format`"},
      {"%%%%%\n%P .%\n%. G%\n%%%%%\n", "2 pieces of food", "`goal_mark` ."},
      {"start: 1, 0\ngoal: 2, 2\n...\n.#.\n...\n", "`start` 1,0 `goal` 2,2",
       "`start` 0,1 `goal` 2,2"},
      {"start: 1, 1\ngoal: 2, 2\n...\n.#.\n...\n", "not on floor", "`start`"},
      {"+--+--+\n|   | |\n+--+--+\n", "line 2, column 5", "not below"},
      {"+--+--+\n|     |\n+- +  +\n|     |\n+--+--+\n", "line 3", "only in part"},
  };
  for (const auto& [text, place, advice] : cases) {
    const std::string error = error_of([&input = text] { typed(input); });
    EXPECT_TRUE(contains(error, place)) << text;
    EXPECT_TRUE(contains(error, advice)) << text;
  }
}

TEST(TypedMazes, ObeyTheFlags) {
  EXPECT_EQ(picture_of(typed("1 0 1\n1 1 1\n", {.wall = "0"})), "S#./..E/");
  EXPECT_EQ(picture_of(typed("S⬛E\n⬜⬜⬜\n", {.wall = "⬛", .floor = "⬜"})), "S#E/.../");
  EXPECT_EQ(picture_of(typed("SFF\nFHG\n", {.wall = "H", .floor = "F"})), "S../.#E/");
  EXPECT_EQ(picture_of(typed("7 500 7\n7 7 7\n", {.wall = "500"})), "S#./..E/");
  EXPECT_EQ(picture_of(typed("m#S\n..*\n", {.start_mark = "m", .goal_mark = "*"})), "S#./..E/");
  EXPECT_EQ(picture_of(typed("S.\n#..\n#.\n##E\n", {.floor = " "})), "S../#../#../##E/");
  EXPECT_EQ(picture_of(typed("S#S\n..E\n", {.start = Point{2, 0}})), ".#S/..E/");
  EXPECT_EQ(picture_of(typed("3 2\n0 0\n0 1\n0 0\n", {.input_format = "matrix"})), "ES/../.#/../");
}

TEST(TypedMazes, SayWhatTheyAssumeOnceForEachKind) {
  Transcript transcript;
  EXPECT_EQ(read_typed("010\n000\n\n000\n010\n\n#S#\n#E\n\n#S.E#\n", transcript.messages).size(),
            4);
  EXPECT_EQ(std::ranges::count(transcript.text, '\n'), 2) << transcript.text;
  for (const char* part : {"1 is taken for wall", "the first open cell"})
    EXPECT_TRUE(contains(transcript.text, part));
}

}  // namespace
}  // namespace mazemill
