// The lattice that a picture shows, and the maze on it.
#pragma once

#include "formats/read/judge/ends.hpp"
#include "formats/read/picture/frame.hpp"

namespace mazemill {

/// Anything smaller that has no lattice is a grid of tiles, and no drawing.
inline constexpr int least_side_of_drawing = 48;

/// Line i begins at `origin + i * pitch`, and cell i lies after it. All are in pixels.
struct Axis {
  double origin = 0;
  double pitch = 1;
  double wall = 0;  ///< the width of a line
  int cells = 0;

  double line_start(int line) const { return origin + line * pitch; }
  double corridor() const { return pitch - wall; }
  int middle_of(int cell) const { return static_cast<int>(line_start(cell) + (wall + pitch) / 2); }
};

struct Lattice {
  Kind kind = Kind::walls;
  Axis x;
  Axis y;

  Size size() const { return {x.cells, y.cells}; }
  Point middle_of(Point cell) const { return {x.middle_of(cell.x), y.middle_of(cell.y)}; }
};

/// A maze as it is read off a lattice.
struct Tracing {
  Lattice lattice;
  Ink ink;
  Maze maze = {};
  std::vector<Gap> gaps = {};
  std::vector<Point> unclear_cells = {};  ///< the cells at which the pixels do not bear it out
  std::vector<Gap> unclear_sides = {};

  /// With each unclear side, or each unclear tile, read the other way.
  Maze with_unclear_turned() const;
};

/// Empty unless the picture shows a framed maze or a grid, which nearly all its pixels agree with.
std::optional<Tracing> trace_lattice(const Shades& shades);

/// Both fill in the maze, its gaps and its unclear cells. They return false if the pixels show no
/// such maze. `is_proven` says that so many of the lattice's lines are in use that it is no
/// accident.
bool trace_walls(const Shades& shades, const Frame& frame, bool is_proven, Tracing& tracing);
bool trace_tiles(const Shades& shades, bool is_proven, Tracing& tracing);

/// A few cells of a few pixels prove little, so in black and white they must fit pixel for pixel.
bool may_fit_by_chance(const Shades& shades, const Tracing& tracing);

/// A margin in the walls' own colour reads as more wall, and closes the gaps in their frame.
void trim_thick_frame(Tracing& tracing);

}  // namespace mazemill
