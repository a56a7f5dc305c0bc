// Mazes that are stored as a number for each cell, with a bit for each of its sides.
#pragma once

#include <optional>
#include <span>

#include "formats/read/ends.hpp"

namespace mazemill {

/// Numbers below 16, row by row as the file has them.
struct SideNumbers {
  std::span<const std::uint8_t> numbers;
  Size size;
};

struct Convention;

/// The maze as the convention that fits best has it.
struct SidesFit {
  const Convention* convention = nullptr;
  bool bits_are_open = false;
  std::uint64_t quarrels = 0;  ///< walls that only one of their two cells has
  std::pair<Point, Point> first_quarrel = {};
  std::size_t gaps = 0;
};

/// Empty unless nearly all neighbours agree, and the border is nearly closed, by some convention.
std::optional<SidesFit> fit_sides(SideNumbers stored);

/// Says which convention it is. Fails if any two neighbours disagree.
MarkedMaze read_sides(SideNumbers stored, const SidesFit& fit, Ends ends, const Reading& reading);

/// For a file that names its sides. The numbers have north 1, east 2, south 4 and west 8.
MarkedMaze read_named_sides(SideNumbers stored, bool bits_are_open, const Ends& ends,
                            const Reading& reading);

}  // namespace mazemill
