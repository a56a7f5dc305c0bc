// Mazes that are stored as a number for each cell, with a bit for each of its sides.
#pragma once

#include <span>

#include "formats/read/grid/symbol_grid.hpp"

namespace mazemill {

/// Numbers below 16, row by row as the file has them.
struct SideNumbers {
  std::span<const std::uint8_t> numbers;
  Size size;
};

/// Empty unless nearly all neighbours agree, and the border is a frame, by some convention. Says
/// which that is, and fails if any two neighbours disagree.
std::optional<MarkedMaze> read_if_sides(SideNumbers stored, Ends ends, const ReadContext& context);
/// The same for hexadecimal or decimal numbers, or for micromouse's rows of `x y N E S W`.
std::optional<MarkedMaze> read_if_sides(const SymbolGrid& grid, const Census& census,
                                        const Alphabet& alphabet, const ReadContext& context);

/// For a file that names its sides. The numbers have north 1, east 2, south 4 and west 8.
MarkedMaze read_named_sides(SideNumbers stored, bool bits_are_open, const Ends& ends,
                            const ReadContext& context);

}  // namespace mazemill
