// Finds the wall maze in a grid of tiles, so that it keeps its split however it was framed.
#include "maze/splits.hpp"

#include <algorithm>

#include "maze/raster_walls.hpp"
#include "maze/symmetry.hpp"

namespace mazemill {
namespace {

// One tile maze in twelve of 3 x 3 has a lone post in its middle, and one in 3,000 of 5 x 5 has
// four. So with fewer, only a frame of the right size shows a wall maze.
constexpr int posts_that_are_no_chance = 4;

struct Box {
  Point first;
  Point last;

  Size size() const { return {last.x - first.x + 1, last.y - first.y + 1}; }
};

// Around the tiles within another box that are open, or that are not. It may be inside out.
Box box_around(const Maze& tiles, bool open, Box within) {
  Box box{within.last + Point{1, 1}, {-1, -1}};
  for (int y = within.first.y; y <= within.last.y; ++y) {
    for (int x = within.first.x; x <= within.last.x; ++x) {
      if (tiles.is_open(tiles.cell({x, y})) != open) continue;
      box = {{std::min(box.first.x, x), std::min(box.first.y, y)}, {std::max(box.last.x, x), y}};
    }
  }
  return box;
}

// Leaves out each side that is mostly wall, as a frame with an entrance is and no line of cells.
Box within_frame(const Maze& tiles, Box box) {
  const auto is_frame = [&](Point at, Point step, int length) {
    int open = 0;
    for (int i = 0; i < length; ++i, at = at + step) open += tiles.is_open(at) ? 1 : 0;
    return 2 * open < length - 2;
  };
  const auto [width, height] = box.size();
  Box inner = box;
  if (width < 3 || height < 3) return inner;
  if (is_frame(box.first, {1, 0}, width)) ++inner.first.y;
  if (is_frame(box.first, {0, 1}, height)) ++inner.first.x;
  if (is_frame(box.last, {-1, 0}, width)) --inner.last.y;
  if (is_frame(box.last, {0, -1}, height)) --inner.last.x;
  return inner;
}

// The wall maze whose cells and inner walls fill the box.
std::optional<Maze> wall_maze_in(const Maze& tiles, Box open) {
  const Box box = within_frame(tiles, open);
  const auto [width, height] = box.size();
  if (width % 2 != 1 || height % 2 != 1) return std::nullopt;
  const Size framed{width + 2, height + 2};
  const bool has_frame = box.first == Point{1, 1} && tiles.size().contains(framed.last());
  if (!has_frame && (width / 2) * (height / 2) < posts_that_are_no_chance) return std::nullopt;
  std::vector<std::uint8_t> codes(framed.cells(), 1);
  for (int y = 0; y < height; ++y) {
    std::uint8_t* row = &codes[(y + std::size_t{1}) * framed.width + 1];
    for (int x = 0; x < width; ++x) row[x] = tiles.is_open(box.first + Point{x, y}) ? 0 : 1;
  }
  if (!is_raster_of_walls(codes, framed)) return std::nullopt;
  return walls_from_raster(codes, framed);
}

}  // namespace

std::uint64_t layout_of(const Maze& maze, Provenance provenance) {
  if (maze.kind() == Kind::walls || provenance.is_as_generated) return canonical_hash(maze);
  const Box whole{{}, maze.size().last()};
  std::optional<Maze> walls = wall_maze_in(maze, box_around(maze, true, whole));
  // The padding may be open too, around the frame.
  if (!walls) walls = wall_maze_in(maze, box_around(maze, true, box_around(maze, false, whole)));
  return canonical_hash(walls ? *walls : maze);
}

Split split_of(std::uint64_t layout) {
  const std::uint64_t tenth = layout % 10;
  if (tenth < 8) return Split::train;
  return tenth == 8 ? Split::val : Split::test;
}

}  // namespace mazemill
