// Looks at a grid's border, and at its paths both ways round.
#include "formats/read/polarity.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "formats/read/ends.hpp"
#include "maze/checker.hpp"
#include "maze/structure.hpp"
#include "maze/sweep.hpp"

namespace mazemill {
namespace {

// A search of anything larger would slow every large file down.
constexpr std::uint64_t most_cells_searched = 1 << 22;
// Up to this size, scattered obstacles often leave a border nearly clear.
constexpr std::uint64_t most_cells_framed_by_chance = 256;

std::size_t border_of(Size size) {
  return size.cells() - Size{std::max(size.width - 2, 0), std::max(size.height - 2, 0)}.cells();
}

bool is_frame(std::size_t gaps, Size size) {
  return std::min(size.width, size.height) >= 3 && gaps <= 2 + border_of(size) / 20;
}

std::size_t open_in_border(const Maze& maze) {
  std::size_t open = 0;
  for_each_in_border(maze.size(), [&](Point tile) { open += maze.is_open(tile) ? 1 : 0; });
  return open;
}

// Corridors take a quarter of even a small framed maze.
bool could_be_corridors(std::uint64_t tiles, Size size) { return tiles * 4 >= size.cells(); }

BitGrid blocked_tiles(const Maze& maze) {
  BitGrid tiles;
  maze.extract(Maze::open_bit, tiles);
  for (std::uint64_t& word : tiles.words()) word = ~word;
  tiles.trim();
  return tiles;
}

struct OtherWay {
  std::uint64_t open_tiles = 0;
  bool has_path = false;
};

OtherWay other_way_round(const MarkedMaze& marked, bool has_own_ends) {
  BitGrid open = blocked_tiles(marked.maze);
  OtherWay other;
  for (const std::uint64_t word : open.words()) other.open_tiles += std::popcount(word);
  if (other.open_tiles == 0) return other;
  ReadOptions ends;
  if (has_own_ends) {
    ends.start = marked.query.start;
    ends.goals = marked.query.goals;
    if (open.size().contains(*ends.start)) open.set(*ends.start);
    for (const Point goal : ends.goals) {
      if (open.size().contains(goal)) open.set(goal);
    }
  }
  Messages silence;
  const Reading reading{{}, ends, silence};
  const MarkedMaze turned = Ends(reading).settle_tiles(open);
  other.has_path = has_path(turned.maze, turned.query);
  return other;
}

// Whether the walls make a frame that is not there by chance.
bool is_framed(const MarkedMaze& marked, bool has_own_ends, std::size_t gaps) {
  const Maze& maze = marked.maze;
  const Size size = maze.size();
  if (!is_frame(gaps, size)) return false;
  const bool is_closed = gaps == 0 && std::min(size.width, size.height) >= 5;
  if (has_own_ends || is_closed || size.cells() > most_cells_framed_by_chance) return true;
  std::uint64_t open_tiles = 0;
  maze.for_each_cell([&](Cell cell) { open_tiles += maze.is_open(cell) ? 1 : 0; });
  return could_be_corridors(open_tiles, size) && has_path(maze, marked.query);
}

// Empty if nothing does.
std::string_view what_speaks_for_zero(const MarkedMaze& marked, bool has_own_ends) {
  const Maze& maze = marked.maze;
  const Size size = maze.size();
  const std::size_t zeros = open_in_border(maze);
  if (is_framed(marked, has_own_ends, zeros)) return {};
  const std::size_t ones = border_of(size) - zeros;
  const bool has_border_of_0 = is_frame(ones, size) && ones <= border_of(size) / 8;
  const bool has_corners_of_1 = !maze.is_open(Point{}) && !maze.is_open(size.last());
  if (!has_border_of_0 && size.cells() > most_cells_searched) return {};
  const OtherWay other = other_way_round(marked, has_own_ends);
  const bool fills_inside =
      other.open_tiles >= 4 && other.open_tiles * 4 > size.cells() - border_of(size);
  if (has_border_of_0 && (ones == 0 ? other.has_path || fills_inside
                                    : other.has_path && could_be_corridors(other.open_tiles, size)))
    return "0 makes a frame round it";
  if (!other.has_path) return {};
  if (has_corners_of_1 && !has_own_ends) return "its corners are 1";
  return has_path(maze, marked.query) ? "" : "it has a path only the other way round";
}

}  // namespace

bool frame_shows_wall(const BitGrid& open) {
  if (!is_frame(open_border_tiles(open).size(), open.size())) return false;
  Maze maze;
  maze.assign_tiles(open);
  const Structure structure = structure_of(maze);
  return structure.open_cells > 0 && structure.components <= 1 + structure.open_cells / 8 &&
         structure.open_cells * 5 >= open.size().cells() - border_of(open.size());
}

bool looks_inside_out(const MarkedMaze& marked, bool has_own_ends) {
  const Maze& maze = marked.maze;
  const Size size = maze.size();
  return maze.kind() == Kind::tiles && size.cells() <= most_cells_searched &&
         is_frame(border_of(size) - open_in_border(maze), size) &&
         (!has_own_ends || lacks_path(marked)) && frame_shows_wall(blocked_tiles(maze)) &&
         other_way_round(marked, has_own_ends).has_path;
}

bool has_path(const Maze& maze, const Query& query) {
  return query_fault(maze, query).empty() && Sweep().over(maze).distance(query) > 0;
}

bool lacks_path(const MarkedMaze& marked) {
  return marked.maze.size().cells() <= most_cells_searched && !has_path(marked.maze, marked.query);
}

void PolarityWatch::look_at(const MarkedMaze& marked, bool has_own_ends, bool has_border_of_4,
                            const Reading& reading) {
  if (looks_left_ == 0 || !reading.options.wall.empty()) return;
  const std::string_view cause = what_speaks_for_zero(marked, has_own_ends);
  looks_left_ = cause.empty() ? looks_left_ - 1 : 0;
  if (cause.empty()) return;
  reading.warn("files in which 0 looks like the wall", {},
               fmt::format("1 is read as wall, but {}; if 1 is open, give `wall` {}", cause,
                           has_border_of_4 ? "04" : "0"));
}

}  // namespace mazemill
