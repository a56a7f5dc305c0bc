// A generator whose tiles are bits, so that a filter can reject them before they become a maze.
#pragma once

#include "mazemill/generator.hpp"

namespace mazemill::generators {

class BitGenerator : public Generator {
 public:
  /// The open tiles, which last until the next call.
  virtual BitGrid& draw_tiles(Size size, Rng& rng) = 0;

  void generate(Maze& maze, Rng& rng) final { maze.assign_tiles(draw_tiles(maze.size(), rng)); }
  /// Final, since a filter that works on the tiles opens the corners by setting their two bits.
  void open_corners(Maze& maze) final { Generator::open_corners(maze); }
};

}  // namespace mazemill::generators
