// What the jobs in jobs.hpp are asked: which mazes, and what to do with them. A member means what
// the command line's option of that name does. Set members by name: more may be added.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "mazemill/registry.hpp"
#include "mazemill/results.hpp"

namespace mazemill {

/// Consecutive mazes, by their numbers in the `maze` column. It may reach past the last one.
struct Range {
  std::uint64_t first = 0;
  std::uint64_t count = ~std::uint64_t{0};

  std::uint64_t end() const { return first + std::min(count, ~first); }
  bool holds(std::uint64_t maze) const { return maze >= first && maze < end(); }
  friend bool operator==(Range, Range) = default;
};

enum class Endpoints : std::uint8_t { corners, random, farthest, balanced };
enum class Split : std::uint8_t { train, val, test };
/// What a move or a position is on a wall maze.
enum class Units : std::uint8_t { cells, tiles };

/// Mazes to generate: `count` from each generator at each size.
struct Recipe {
  std::vector<std::string> generators = {"backtracker"};
  std::vector<Size> sizes = {{64, 64}};
  std::uint64_t count = 1000;
  std::uint64_t seed = 0;
  Endpoints endpoints = Endpoints::corners;
  bool solvable = false;
  std::optional<std::uint64_t> min_length = {};
  std::optional<std::uint64_t> max_length = {};
  bool unique_path = false;
  std::optional<Split> split = {};
  bool distinct = false;
  std::uint64_t max_draws = 10'000'000;
  Range range = {};  ///< the mazes before it are not made, unless `distinct` has to see them
};

/// Whether a picture is reduced to the lattice that it shows, or each pixel is a tile.
enum class PictureUnits : std::uint8_t { cells, pixels };
/// What a flat middle grey is, such as a robot map's unknown space.
enum class Grey : std::uint8_t { wall, floor };

/// Mazes to read: datasets, maze files, scenarios, folders, or `-` for standard input.
struct Files {
  std::vector<std::string> paths = {};
  std::optional<Point> start = {};
  std::vector<Point> goals = {};
  std::string input_format = {};
  std::string wall = {};
  std::string floor = {};
  std::string encoding = {};
  Range range = {};            ///< of each file, since each numbers its own mazes
  Units units = Units::cells;  ///< of `start` and `goals`
  /// Only so many evenly spaced queries of each scenario file.
  std::optional<std::uint64_t> sample = {};
  std::optional<PictureUnits> picture = {};  ///< cells, unless `start` or `goals` are given
  std::optional<Grey> grey = {};
  /// Only the mazes that pass these four, and the last two, are kept, under their own numbers.
  std::optional<std::uint64_t> min_length = {};
  std::optional<std::uint64_t> max_length = {};
  std::optional<Split> split = {};
  bool distinct = false;
  std::string start_mark = {};  ///< the symbol that marks the start
  std::string goal_mark = {};
  std::string array = {};  ///< which array of an .npz, or which key of a JSON file, holds the mazes
  bool solvable = false;
  bool unique_path = false;
  std::string costs = {};    ///< "numbers", or a cost for each symbol, as in ".=1,T=2"
  std::string queries = {};  ///< a CSV file of ends
};

/// What `score` is told of one grid's answer.
struct GridLabel {
  std::optional<std::string> path = {};  ///< as moves; without it a solver finds one
  Units units = Units::tiles;            ///< of those moves
  Moves moves = Moves::four;             ///< that a path may use
  MoveRules rules = {};
};

/// Mazes in the caller's memory, laid out as grids.npy is.
struct Grids {
  Size size = {};  ///< of one grid, in tiles
  /// Grid after grid and row after row: 0 open, 1 wall, 2 start, 3 goal.
  std::span<const std::uint8_t> tiles = {};
  /// With `walls`, tile 2x+1,2y+1 is cell x,y. With none, a grid is a wall maze if it looks like
  /// one, padded or not, and `queries` are in tiles.
  std::optional<Kind> kind = Kind::tiles;
  /// In place of the ends that the grids mark: one for each grid, or any number on a lone grid.
  std::span<const Query> queries = {};
  Range range = {};
  bool keeps_starts = false;  ///< the grids' own, so that `queries` give only the other end
  bool keeps_goals = false;
  std::span<const std::uint8_t> solutions = {};  ///< the labels for `score`, as solutions.npy is
  bool checks_walls = false;  ///< refuse them if, as a whole, they look as if 0 were the wall
  std::span<const GridLabel> labels = {};  ///< one for each grid
  /// A cost for each tile, laid out as `tiles` are, which may then be empty. Infinity is wall.
  std::variant<std::span<const float>, std::span<const double>> costs = {};
};

using Mazes = std::variant<Recipe, Files, Grids>;

/// Part `index` of `count` takes every block whose number leaves that remainder. That of an export
/// takes consecutive mazes.
struct Shard {
  std::uint64_t index = 0;
  std::uint64_t count = 1;

  bool owns(std::uint64_t block) const { return block % count == index; }
  /// How many of the blocks before this one it owns.
  std::uint64_t owned_before(std::uint64_t block) const {
    return (block + count - 1 - index) / count;
  }
  std::string name() const { return std::to_string(index) + '/' + std::to_string(count); }
  friend bool operator==(Shard, Shard) = default;
};

/// What every job shares. Callbacks may come on any thread, and none is run twice at once.
struct Context {
  const Registry* registry = nullptr;        ///< by default the built-in algorithms
  unsigned threads = 0;                      ///< 0 for as many as the process may use
  std::optional<std::uint64_t> memory = {};  ///< in bytes
  std::stop_token stop = {};
  /// Without this or `on_diagnostic`, notes and warnings are dropped, and the first error is
  /// thrown, as is an exception from a solver.
  std::function<void(Severity, std::string_view)> on_message = {};
  std::function<void(const Progress&)> on_progress = {};  ///< ten times a second
  /// Is given the same messages, with their positions, sizes and options as values.
  std::function<void(Severity, const Diagnostic&)> on_diagnostic = {};
};

/// Solvers that run as other programs.
struct ProgramOptions {
  std::vector<std::string> externals = {};  ///< each as "NAME=COMMAND"
  std::optional<double> timeout = {};       ///< in seconds
  /// With a timeout, a registered solver runs in a child too. This gives the words that start it,
  /// such as those of `mazemill serve`.
  std::function<std::vector<std::string>(const SolverSpec&, Moves)> server = {};
};

/// "RRD", or "0:0 1:0 2:0 2:1"
enum class PathsAs : std::uint8_t { moves, cells };

struct SolveOptions {
  std::vector<std::string> solvers =
      {};                           ///< by default bfs and dfs; astar with eight moves or costs
  std::optional<Moves> moves = {};  ///< by default four; eight for scenarios
  std::uint32_t repeat = 1;
  bool paths = false;
  std::string out = {};  ///< a result folder, `-` for standard output, or empty to write nothing
  bool force = false;
  bool resume = false;
  Shard shard = {};
  std::string command_line = {};  ///< kept in run.json
  /// Given the new rows in order. With `paths`, a solved row comes with its moves, as in "RRDL".
  std::function<void(const Row&, std::string_view path)> on_row = {};
  ProgramOptions programs = {};
  bool dry_run = false;   ///< check the options, and return before `out` is touched
  bool rethrows = false;  ///< a solver's exception ends the job, even if the context has a listener
  MoveRules rules = {};
  PathsAs paths_as = PathsAs::moves;
};

struct GenerateOptions {
  std::string out = {};
  bool force = false;
  bool resume = false;
  Shard shard = {};
  bool dry_run = false;
};

struct ExportOptions {
  std::string format = {};
  std::string out = {};
  std::string solver = {};
  std::optional<Moves> moves = {};
  std::optional<Split> subset = {};
  bool force = false;
  std::vector<std::string> fields = {};  ///< which arrays `npy` writes
  MoveRules rules = {};
  int scale = 1;  ///< the pixels of a tile's side, in `png` and the field `image`
  Shard shard = {};
  bool resume = false;
  bool dry_run = false;
};

/// 0 for reached or 1 for expanded, then the row, the column, g and h.
using TraceStep = std::array<std::int32_t, 5>;

using ArrayView =
    std::variant<std::span<std::uint8_t>, std::span<std::int32_t>, std::span<std::int64_t>,
                 std::span<std::string>, std::span<float>, std::span<double>,
                 std::span<std::vector<Point>>, std::span<std::vector<TraceStep>>>;

/// Each array gets an item for each query, as the npy export has them:
///   grid, solution     uint8, height x width          length       int32
///   connections        uint8, 2 x rows x columns      maze_id      int64
///   distance, order    int32, height x width          start, goal  int32, row and column
///   actions            uint8, moves x height x width  text, path   string
///   costs, cost_to_go  float, height x width          cost         double
///   image              uint8, 3 x height x width      generator, layout  string
///   route              a vector of the path's tiles   trace        a vector of steps
struct ArrayOptions {
  Size size = {};  ///< of every grid, in tiles: 2n+1 a side for a wall maze of n cells
  std::map<std::string, ArrayView> arrays = {};
  std::string solver = {};
  std::optional<Moves> moves = {};
  bool pad = false;  ///< a smaller grid is filled out with wall, right and below
  MoveRules rules = {};
  int scale = 1;  ///< multiplies the height and width of `image`
};

/// An answer to be graded.
struct Attempt {
  std::uint64_t maze = 0;
  std::uint64_t query = 0;
  std::string path = {};  ///< moves as letters or words, or "unreachable"
  /// In place of the path: a mask or labels over the grid, or each tile's 2 or 6 scores in turn.
  std::vector<double> tiles = {};
  std::string sample = {};  ///< tells several answers to one query apart
  /// In place of the path: JSON, such as a list of moves or a chat's messages.
  std::string json = {};
};

/// An answer for each query in turn, in C order, as a .npy file of them would be.
struct AnswerArray {
  std::vector<std::uint64_t> shape = {};
  std::variant<std::span<const float>, std::span<const double>> values = {};
};

struct ScoreOptions {
  std::string answers = {};            ///< a file
  std::vector<Attempt> attempts = {};  ///< in place of the file
  std::string solver = {};
  std::optional<Moves> moves = {};
  std::string out = {};
  bool force = false;
  std::optional<Units> units = {};  ///< by default cells, or what the answers in a file fit
  std::string extract = {};         ///< a tag: the answer is in its last pair
  std::function<void(const Score&)> on_score = {};  ///< for each answer, in the queries' order
  AnswerArray array = {};                           ///< in place of the file
  std::optional<bool> rows_first = {};  ///< by default x,y, or what the answers in a file fit
  std::optional<double> threshold = {};
  MoveRules rules = {};
};

}  // namespace mazemill
