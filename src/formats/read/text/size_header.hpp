// The sizes and ends that some files give above their maze.
#pragma once

#include <optional>

#include "formats/read/text/families.hpp"

namespace mazemill {

/// Numbers above a maze: a line `rows cols` or `side`, or three lines `width height`, start `x y`,
/// goal `x y`.
struct SizeHeader {
  Place place;
  std::size_t first;
  std::size_t second;
  bool has_ends;

  /// Fails unless the maze is as large as the header says.
  void check(const Reading& reading, const Maze& maze) const;
};

/// The header that a line is, if it is two numbers.
std::optional<SizeHeader> size_header_in(const Line& line);

/// Whether these lines can be nothing but the header of a maze further down.
bool is_only_a_header(const Lines& lines);

/// Takes a header off the top of the lines, if they have one, and marks the ends that it gives.
std::optional<SizeHeader> take_size_header(TypedMaze& typed, bool is_matrix);

}  // namespace mazemill
