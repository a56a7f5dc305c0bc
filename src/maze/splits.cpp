// Finds the wall maze in a grid of tiles, so that it keeps its split however it was framed.
#include "maze/splits.hpp"

#include <bit>

#include "maze/box.hpp"
#include "maze/raster_walls.hpp"
#include "maze/symmetry.hpp"

namespace mazemill {
namespace {

// One tile maze in twelve of 3 x 3 has a lone post in its middle, and one in 3,000 of 5 x 5 has
// four. So with fewer, only a frame of the right size shows a wall maze.
constexpr int posts_that_are_no_chance = 4;

// Leaves out each side that is mostly wall, as a frame with an entrance is and no line of cells.
Box within_frame(const BitGrid& open, Box box) {
  const auto is_frame = [&](Point at, Point step, int length) {
    int gaps = 0;
    for (int i = 0; i < length; ++i, at = at + step) gaps += open.test(at) ? 1 : 0;
    return 2 * gaps < length - 2;
  };
  const auto [width, height] = box.size;
  if (std::min(width, height) < least_framed_side) return box;
  const Point last = box.first + box.size.last();
  const int top = is_frame(box.first, {1, 0}, width) ? 1 : 0;
  const int left = is_frame(box.first, {0, 1}, height) ? 1 : 0;
  const int bottom = is_frame(last, {-1, 0}, width) ? 1 : 0;
  const int right = is_frame(last, {0, -1}, height) ? 1 : 0;
  return {box.first + Point{left, top}, {width - left - right, height - top - bottom}};
}

bool has_no_walls(const Maze& maze) {
  std::uint64_t sides = 0;
  for (const std::uint8_t byte : maze.bytes())
    sides += std::popcount(unsigned{byte} & Maze::side_bits);
  return sides == 4 * maze.size().cells() - 2 * (std::uint64_t{1} * maze.width() + maze.height());
}

// A cell has the cost of its tile. Those lie `pitch` apart, from the first.
Maze with_costs_from(const Maze& tiles, Point first, int pitch, Maze maze) {
  if (!tiles.has_costs()) return maze;
  std::vector<double> costs;
  maze.for_each_cell([&](Cell cell) {
    const auto [x, y] = maze.point(cell);
    const Cell tile = tiles.cell(first + Point{pitch * x, pitch * y});
    costs.push_back(tiles.is_open(tile) ? tiles.cost(tile) : 1);
  });
  maze.assign_costs(costs);
  return maze;
}

// The wall maze whose floor fills the box.
std::optional<Maze> wall_maze_in(const Maze& tiles, const BitGrid& open, Box floor) {
  const Box box = within_frame(open, floor);
  const auto [width, height] = box.size;
  if (width % 2 != 1 || height % 2 != 1) return std::nullopt;
  const Size framed{width + 2, height + 2};
  const bool has_frame = box.first == Point{1, 1} && box.is_clear_of_border(open.size());
  if (!has_frame && (width / 2) * (height / 2) < posts_that_are_no_chance) return std::nullopt;
  std::vector<std::uint8_t> codes(framed.cells(), 1);
  for (int y = 0; y < height; ++y) {
    std::uint8_t* row = &codes[(y + std::size_t{1}) * framed.width + 1];
    for (int x = 0; x < width; ++x) row[x] = open.test(box.first + Point{x, y}) ? 0 : 1;
  }
  if (!is_raster_of_walls(codes, framed)) return std::nullopt;
  return with_costs_from(tiles, box.first, 2, walls_from_raster(codes, framed));
}

// A wall maze, or open country with costs, without its padding.
std::optional<Maze> maze_shown_by(const Maze& tiles) {
  BitGrid open;
  tiles.extract(Maze::open_bit, open);
  const Box all_floor = box_round(open, true);
  if (tiles.has_costs() && all_floor.size.cells() > 0) {
    Maze country;
    country.assign_tiles(part_of(open, all_floor));
    if (has_no_walls(country))
      return with_costs_from(tiles, all_floor.first, 1, std::move(country));
  }
  if (auto maze = wall_maze_in(tiles, open, all_floor)) return maze;
  // The padding may be open too, around the frame.
  const Box walls = box_round(open, false);
  if (walls.size == open.size()) return std::nullopt;
  const Box floor = box_round(part_of(open, walls), true);
  return wall_maze_in(tiles, open, {walls.first + floor.first, floor.size});
}

}  // namespace

std::uint64_t layout_of(const Maze& maze, Provenance provenance) {
  const bool is_as_it_stands = maze.kind() == Kind::walls || provenance.is_as_generated;
  const std::optional<Maze> shown = is_as_it_stands ? std::nullopt : maze_shown_by(maze);
  const Maze& own = shown ? *shown : maze;
  return own.has_costs() && has_no_walls(own) ? canonical_hash_with_costs(own)
                                              : canonical_hash(own);
}

Split split_of(std::uint64_t layout) {
  const std::uint64_t tenth = layout % 10;
  constexpr std::uint64_t tenths_for_training = 8;
  if (tenth < tenths_for_training) return Split::train;
  return tenth == tenths_for_training ? Split::val : Split::test;
}

}  // namespace mazemill
