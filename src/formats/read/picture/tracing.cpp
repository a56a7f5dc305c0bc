// Builds the maze from what is seen, and judges whether it is one.
#include "formats/read/picture/lattice.hpp"

#include <algorithm>
#include <bit>

#include "core/fraction.hpp"
#include "formats/read/judge/survey.hpp"
#include "formats/read/picture/sampler.hpp"

namespace mazemill {
namespace {

// Half of a perfect maze's passages; fewer make a table. Tiles may be mostly obstacles.
constexpr double fewest_passages_of_walls = 0.5;
constexpr double fewest_passages_of_tiles = 0.1;
constexpr double least_posts_in_use = 0.7;  // a perfect maze uses all, and loops free a few
constexpr Fraction fewest_narrow_tiles{1, 10};
// A line can be told from the tiles beside it only if they are wider than this, in pixels.
constexpr double narrowest_tile_with_lines = 2.5;
// Of the lines between floor tiles, but for those that marks hide or specks feign.
constexpr double all_lines = 0.9;
constexpr double no_lines = 0.05;
constexpr int least_side_of_plain_tiles = 5;  // as in 2 x 2 cells

// A letter or an arrow in a cell or two is no reason to give up.
bool is_too_unclear(const Tracing& tracing) {
  const std::uint64_t cells = tracing.lattice.size().cells();
  // Two marks and one cell in 25 may be unclear, but never over a quarter of a tiny maze.
  const std::uint64_t allowed = std::min(2 + cells / 25, cells / 4);
  return tracing.unclear_cells.size() > allowed;
}

// The share of the inner posts that a wall touches. It is small on a lattice that is too fine.
double posts_in_use(const Maze& maze) {
  std::uint64_t used = 0;
  for (int y = 1; y < maze.height(); ++y) {
    for (int x = 1; x < maze.width(); ++x)
      used += static_cast<int>(!maze.can_move(maze.cell({x, y}), Move::up_left));
  }
  return static_cast<double>(used) / (maze.width() - 1) / (maze.height() - 1);
}

// The passages for each cell: 1 in a perfect maze, and 0 in an empty table.
double passages_per_cell(const Maze& maze) {
  std::uint64_t ends = 0;
  maze.for_each_cell([&](Cell cell) { ends += std::popcount(maze.sides(cell)); });
  return static_cast<double>(ends) / 2 / static_cast<double>(maze.size().cells());
}

// Carves the cell's left and upper sides if they are open, and notes its gaps. False if in doubt.
bool trace_sides(const Sampler& sampler, Point at, Tracing& tracing) {
  bool is_clear = true;
  for (const Move side : {Move::up, Move::left, Move::right, Move::down}) {
    const bool is_border = !tracing.maze.size().contains(at + step_of(side));
    const bool is_far = side == Move::right || side == Move::down;
    if (is_far && !is_border) continue;
    const Seen seen = is_far ? sampler.side(at + step_of(side), opposite(side), tracing.ink.wall)
                             : sampler.side(at, side, tracing.ink.wall);
    if (seen == Seen::unclear || seen == Seen::hidden) {
      is_clear = false;
      if (!is_border) tracing.unclear_sides.push_back({at, side});
    }
    if (seen == Seen::inked || seen == Seen::unclear) continue;
    is_border ? tracing.gaps.push_back({at, side})
              : tracing.maze.carve(tracing.maze.cell(at), side);
  }
  return is_clear;
}

// Of the lines between floor tiles. A grid has them all, and plain tiles have none.
double share_of_lines_drawn(const Sampler& sampler, const Tracing& tracing) {
  const Maze& maze = tracing.maze;
  double lines = 0;
  double drawn = 0;
  maze.for_each_cell([&](Cell cell) {
    for (const Move side : {Move::left, Move::up}) {
      if (!maze.can_move(cell, side)) continue;
      ++lines;
      drawn += sampler.side(maze.point(cell), side, tracing.ink.line) == Seen::inked ? 1 : 0;
    }
  });
  return drawn / std::max(lines, 1.0);
}

// Whether some corridors are one tile wide, as they are not on a lattice that is too fine.
bool has_narrow_corridors(const Maze& maze) {
  constexpr unsigned across = bit_of(Move::left) | bit_of(Move::right);
  std::uint64_t open = 0;
  std::uint64_t narrow = 0;
  maze.for_each_cell([&](Cell cell) {
    open += static_cast<int>(maze.is_open(cell));
    narrow += static_cast<int>(maze.sides(cell) == across ||
                               maze.sides(cell) == (across ^ Maze::side_bits));
  });
  return Fraction(narrow, open) > fewest_narrow_tiles;
}

}  // namespace

bool trace_walls(const Shades& shades, const Frame& frame, bool is_proven, Tracing& tracing) {
  const Size size = tracing.lattice.size();
  if (std::min(size.width, size.height) < 2) return false;
  Sampler sampler(shades, tracing);
  sampler.x.fit_to(frame.x);
  sampler.y.fit_to(frame.y);
  tracing.maze.reset(Kind::walls, size);
  for (Point at; at.y < size.height; ++at.y) {
    for (at.x = 0; at.x < size.width; ++at.x) {
      if (!trace_sides(sampler, at, tracing) || !sampler.is_empty_or_solid(at))
        tracing.unclear_cells.push_back(at);
    }
    if (is_too_unclear(tracing) || !is_frame(tracing.gaps.size(), size)) return false;
  }
  return passages_per_cell(tracing.maze) >= fewest_passages_of_walls &&
         (is_proven || posts_in_use(tracing.maze) >= least_posts_in_use);
}

bool trace_tiles(const Shades& shades, bool is_proven, Tracing& tracing) {
  const Size size = tracing.lattice.size();
  if (std::min(size.width, size.height) < least_framed_side) return false;
  const Sampler sampler(shades, tracing);
  BitGrid open(size);
  for (Point at; at.y < size.height; ++at.y) {
    for (at.x = 0; at.x < size.width; ++at.x) {
      const Seen seen = sampler.cell(at, Kind::tiles);
      if (seen != Seen::inked) open.set(at);
      if (seen == Seen::unclear) tracing.unclear_cells.push_back(at);
    }
    if (is_too_unclear(tracing)) return false;
  }
  tracing.maze.assign_tiles(open);
  tracing.gaps = gaps_in_border(open);
  const bool has_frame = FloorCounts(open).is_framed();
  if (passages_per_cell(tracing.maze) < fewest_passages_of_tiles) return false;
  const bool shows_lines = std::min(tracing.lattice.x.corridor(), tracing.lattice.y.corridor()) >
                           narrowest_tile_with_lines;
  const double drawn = shows_lines ? share_of_lines_drawn(sampler, tracing) : 0;
  if (drawn >= all_lines || tracing.ink.line != tracing.ink.wall) return drawn >= all_lines;
  return (drawn <= no_lines || tracing.lattice.x.wall == 0) &&
         std::min(size.width, size.height) >= least_side_of_plain_tiles && has_frame &&
         (is_proven || has_narrow_corridors(tracing.maze));
}

void trim_thick_frame(Tracing& tracing) {
  if (!tracing.gaps.empty()) return;
  BitGrid open;
  tracing.maze.extract(Maze::open_bit, open);
  const Box floor = box_round(open, true);
  // A side of the floor that has just one tile is a gap in the frame, and any other lies inside it.
  const auto frame_beyond = [&](Move side) {
    int tiles = 0;
    for_each_on_edge(floor.size, side,
                     [&](Point at) { tiles += open.test(floor.first + at) ? 1 : 0; });
    return tiles == 1 ? 0 : 1;
  };
  const Point before{frame_beyond(Move::left), frame_beyond(Move::up)};
  const Point after{frame_beyond(Move::right), frame_beyond(Move::down)};
  const Box box{{floor.first.x - before.x, floor.first.y - before.y},
                {floor.size.width + before.x + after.x, floor.size.height + before.y + after.y}};
  const BitGrid trimmed = part_of(open, box);
  if (box.size.cells() % 2 == 0 || FloorCounts(trimmed).squares > 0 ||
      before.x + before.y + after.x + after.y != 2)
    return;
  tracing.maze.assign_tiles(trimmed);
  tracing.gaps = gaps_in_border(trimmed);
  Lattice& lattice = tracing.lattice;
  lattice.x = {lattice.x.line_start(box.first.x), lattice.x.pitch, lattice.x.wall, box.size.width};
  lattice.y = {lattice.y.line_start(box.first.y), lattice.y.pitch, lattice.y.wall, box.size.height};
  for (Point& cell : tracing.unclear_cells) cell = box.within(cell);
  std::erase_if(tracing.unclear_cells, [&](Point cell) { return !box.size.contains(cell); });
}

Maze Tracing::with_unclear_turned() const {
  Maze turned = maze;
  for (const auto [at, side] : unclear_sides) {
    turned.bytes()[maze.cell(at)] ^= bit_of(side);
    turned.bytes()[maze.cell(at + step_of(side))] ^= bit_of(opposite(side));
  }
  if (maze.kind() == Kind::walls) return turned;
  BitGrid open;
  maze.extract(Maze::open_bit, open);
  for (const Point tile : unclear_cells) open.clear(tile);
  turned.assign_tiles(open);
  return turned;
}

}  // namespace mazemill
