// Finds dead ends, and opens a wall of each.
#include "generators/braid.hpp"

#include <array>
#include <bit>
#include <vector>

#include "generators/carver.hpp"

namespace mazemill::generators {
namespace {

constexpr std::uint8_t chosen_bit = 0x80;

// The mask has bits 1, 2, 4 and 8: the sets of one side.
bool is_dead_end(unsigned byte) { return ((0x0116U >> (byte & Maze::side_bits)) & 1U) != 0; }

Move pick(unsigned sides, Rng& rng) {
  // A hex digit for each set of sides, since plain x86-64 cannot count bits.
  const unsigned count = (0x4332322132212110U >> (4 * sides)) % 16;
  return picks[rng.below(count)][sides];
}

// By a neighbour's byte: 1 if it is inside the maze, and 16 if a passage to it spoils no dead end
// that is to stay.
constexpr auto looks = [] {
  std::array<std::uint8_t, 256> table{};
  for (unsigned byte = 0; byte < table.size(); ++byte) {
    const bool is_free = std::popcount(byte & Maze::side_bits) > 1 || (byte & chosen_bit) != 0;
    if ((byte & Maze::open_bit) != 0) table[byte] = is_free ? 17 : 1;
  }
  return table;
}();

// Where it can, it spares the dead ends that were not chosen, so that the share comes out right.
void open_dead_end(const std::uint8_t* bytes, Cell cell, Carver& carver) {
  while (is_dead_end(bytes[cell])) {
    unsigned around = 0;
    for (const Move side : straight_moves)
      around |= unsigned{looks[bytes[carver.neighbour(cell, side)]]} << index_of(side);
    const unsigned inner_walls = around & ~unsigned{bytes[cell]} & Maze::side_bits;
    const unsigned harmless = (around / 16) & inner_walls;
    if (inner_walls == 0) return;
    // The cell beyond is a dead end now only if it had no passage at all.
    cell = carver.carve(cell, pick(harmless != 0 ? harmless : inner_walls, carver.rng));
  }
}

}  // namespace

void braid(Maze& maze, double share, Rng& rng) {
  Carver carver(maze, rng);
  std::uint8_t* bytes = maze.bytes().data();
  std::vector<Cell> chosen;
  std::size_t count = 0;
  for (int y = 0; y < maze.height(); ++y) {
    if (chosen.size() < count + maze.width()) chosen.resize(2 * count + maze.width() + 256);
    for (Cell cell = maze.cell({0, y}), end = cell + maze.width(); cell < end; ++cell) {
      chosen[count] = cell;
      count += static_cast<std::size_t>(is_dead_end(bytes[cell]));
    }
  }
  chosen.resize(count);
  count = 0;
  for (const Cell cell : chosen) {
    chosen[count] = cell;
    count += static_cast<std::size_t>(carver.rng.chance(share));
  }
  chosen.resize(count);

  for (const Cell cell : chosen) bytes[cell] |= chosen_bit;
  for (const Cell cell : chosen) open_dead_end(bytes, cell, carver);
  for (const Cell cell : chosen) bytes[cell] &= ~chosen_bit;
}

}  // namespace mazemill::generators
