// Breadth-first search of a whole maze, without a branch that depends on it: every neighbour is
// written to the queue, whose end moves on only past those that are new.
#include "maze/distances.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <memory>

#include "maze/raster.hpp"

namespace mazemill {
namespace {

// A cell, and above it its distance.
using Entry = std::uint64_t;
constexpr int distance_shift = 32;

enum class Flag : std::uint8_t {};  // not a plain byte, whose stores could alias anything

template <Kind ItsKind>
void spread(const Maze& maze, std::span<const Point> ends, std::int32_t* distances) {
  const std::uint8_t* cells = maze.bytes().data();
  const auto flags = std::make_unique_for_overwrite<Flag[]>(maze.slots());  // NOLINT(*-c-arrays)
  std::transform(cells, cells + maze.slots(), flags.get(),
                 [](std::uint8_t cell) { return static_cast<Flag>(cell / Maze::open_bit); });
  const auto queue = std::make_unique_for_overwrite<Entry[]>(maze.slots());  // NOLINT(*-c-arrays)
  Entry* tail = queue.get();
  // Between open tiles there is always a way, so a tile maze needs no look at the sides.
  const auto offer = [&](Entry entry, Flag& is_new, unsigned is_joined) {
    const auto was_new = static_cast<unsigned>(is_new);
    const unsigned taken = ItsKind == Kind::tiles ? was_new : was_new & is_joined;
    is_new = static_cast<Flag>(was_new ^ taken);
    *tail = entry;
    tail += taken;
  };
  for (const Point end : ends) offer(maze.cell(end), flags[maze.cell(end)], 1);

  const std::ptrdiff_t row = maze.offset(Move::down);
  const std::array<std::ptrdiff_t, 4> offsets{-1, -row, 1, row};
  for (const Entry* head = queue.get(); head != tail; ++head) {
    const Entry entry = *head;
    const auto cell = static_cast<Cell>(entry);
    const unsigned sides = cells[cell];
    distances[cell] = static_cast<std::int32_t>(entry >> distance_shift);
    const Entry farther = entry + (Entry{1} << distance_shift);
    for (unsigned side = 0; side < 4; ++side)
      offer(farther + offsets[side], flags[cell + offsets[side]], sides >> side);
  }
}

// Unsigned, -1 is the farthest of all.
std::int32_t nearer(std::int32_t one, std::int32_t other) {
  return static_cast<std::int32_t>(std::min<std::uint32_t>(one, other));
}

// Pointers, and nothing that a store could change, so that the loop is a vector's.
void draw_row_of_cells(const std::uint8_t* cells, const std::int32_t* here,
                       const std::int32_t* below, std::size_t count, std::int32_t* tiles,
                       std::int32_t* tiles_below) {
  for (std::size_t x = 0; x < count; ++x) {
    const auto passage = [own = here[x], sides = cells[x]](Move side, std::int32_t beyond) {
      return (2 * nearer(own, beyond) + 1) |
             (static_cast<std::int32_t>((sides >> index_of(side)) & 1U) - 1);
    };
    const std::array pair{std::max(2 * here[x], -1), passage(Move::right, here[x + 1])};
    const std::int32_t down = passage(Move::down, below[x]);
    tiles[2 * x] = pair[0];
    tiles[2 * x + 1] = pair[1];
    tiles_below[2 * x] = down;
    tiles_below[2 * x + 1] = -1;
  }
}

}  // namespace

std::vector<std::int32_t> distances_from(const Maze& maze, std::span<const Point> ends) {
  std::vector<std::int32_t> distances(maze.slots(), -1);
  (maze.kind() == Kind::tiles ? spread<Kind::tiles> : spread<Kind::walls>)(maze, ends,
                                                                           distances.data());
  return distances;
}

void draw_distances(const Maze& maze, std::span<const std::int32_t> distances, void* out) {
  const std::size_t width = raster_size(maze.kind(), maze.size()).width;
  auto* end = static_cast<char*>(out);
  const auto write = [&](std::span<const std::int32_t> tiles) {
    std::memcpy(end, tiles.data(), tiles.size_bytes());
    end += tiles.size_bytes();
  };
  if (maze.kind() == Kind::tiles) {
    for (int y = 0; y < maze.height(); ++y) write(distances.subspan(maze.cell({0, y}), width));
    return;
  }
  std::vector<std::int32_t> rows(2 * width, -1);  // one of cells, and the one below it
  write(std::span(rows).first(width));
  for (int y = 0; y < maze.height(); ++y) {
    const Cell first = maze.cell({0, y});
    draw_row_of_cells(&maze.bytes()[first], &distances[first],
                      &distances[maze.neighbour(first, Move::down)], maze.width(), &rows[1],
                      &rows[1 + width]);
    write(rows);
  }
}

}  // namespace mazemill
