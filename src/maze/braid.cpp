// Finds dead ends, and opens a wall of each.
#include "maze/braid.hpp"

#include <bit>
#include <vector>

namespace mazemill {
namespace {

constexpr std::uint8_t chosen_bit = 0x80;

bool is_dead_end(unsigned sides) { return ((0x0116U >> sides) & 1U) != 0; }

Move pick(unsigned sides, Rng& rng) {
  const unsigned count =
      (0x4332322132212110U >> (4 * sides)) % 16;  // plain x86-64 cannot count bits
  for (unsigned skip = rng.below(count); skip > 0; --skip) sides &= sides - 1;
  return static_cast<Move>(std::countr_zero(sides));
}

// Where it can, it spares the dead ends that were not chosen, so that the share comes out right.
void open_dead_end(Maze& maze, Cell cell, Rng& rng) {
  while (is_dead_end(maze.sides(cell))) {
    unsigned inner_walls = 0;
    unsigned harmless = 0;
    for (const Move side : straight_moves) {
      const Cell next = maze.neighbour(cell, side);
      const unsigned sides = maze.sides(next);
      const unsigned is_free = (sides & (sides - 1)) | (maze.bytes()[next] & chosen_bit);
      inner_walls |= static_cast<unsigned>(maze.is_open(next)) << index_of(side);
      harmless |= static_cast<unsigned>(is_free != 0) << index_of(side);
    }
    inner_walls &= ~maze.sides(cell);
    harmless &= inner_walls;
    if (inner_walls == 0) return;
    const Move side = pick(harmless != 0 ? harmless : inner_walls, rng);
    maze.carve(cell, side);
    cell = maze.neighbour(cell, side);  // a dead end now only if it had no passage at all
  }
}

}  // namespace

void braid(Maze& maze, double share, Rng& rng) {
  std::vector<Cell> chosen(1);
  std::size_t count = 0;
  maze.for_each_cell([&](Cell cell) {
    if (count == chosen.size()) chosen.resize(2 * count + 256);
    chosen[count] = cell;
    count += static_cast<std::size_t>(is_dead_end(maze.sides(cell)));
  });
  chosen.resize(count);
  count = 0;
  for (const Cell cell : chosen) {
    chosen[count] = cell;
    count += static_cast<std::size_t>(rng.chance(share));
  }
  chosen.resize(count);

  for (const Cell cell : chosen) maze.bytes()[cell] |= chosen_bit;
  for (const Cell cell : chosen) open_dead_end(maze, cell, rng);
  for (const Cell cell : chosen) maze.bytes()[cell] &= ~chosen_bit;
}

}  // namespace mazemill
