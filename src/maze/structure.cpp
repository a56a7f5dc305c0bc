// Counts dead ends, junctions, components and loops.
#include "maze/structure.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "maze/flood.hpp"

namespace mazemill {

Structure structure_of(const Maze& maze) {
  std::array<std::uint64_t, Maze::open_bit + Maze::side_bits + 1> cells_with_byte{};
  for (const std::uint8_t byte : maze.bytes()) ++cells_with_byte[byte];

  Structure structure;
  for (unsigned sides = 0; sides <= Maze::side_bits; ++sides) {
    const std::uint64_t cells = cells_with_byte[Maze::open_bit | sides];
    structure.open_cells += cells;
    structure.passages += cells * std::popcount(sides);
    if (std::popcount(sides) == 1) structure.dead_ends += cells;
    if (std::popcount(sides) >= 3) structure.junctions += cells;
  }
  structure.passages /= 2;

  // In a tree, the cell farthest from any other is an end of a longest path.
  Flood outward;
  Flood back;
  outward.over(maze);
  back.over(maze);
  maze.for_each_cell([&](Cell cell) {
    if (!outward.is_unflooded(cell)) return;
    ++structure.components;
    const Cell end = outward.farthest_from(cell).cell;
    structure.diameter = std::max(structure.diameter, back.farthest_from(end).distance);
  });
  structure.loops = structure.passages + structure.components - structure.open_cells;
  return structure;
}

}  // namespace mazemill
