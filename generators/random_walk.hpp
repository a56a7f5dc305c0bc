// What the two random-walk generators share.
#pragma once

#include <cstdint>

#include "mazemill/generator.hpp"

namespace mazemill::generators {

/// Random straight moves, 32 from each draw.
class RandomSteps {
 public:
  Move next(Rng& rng) {
    if (left_ == 0) {
      bits_ = rng.next();
      left_ = 32;
    }
    const auto move = static_cast<Move>(bits_ & 3U);
    bits_ >>= 2;
    --left_;
    return move;
  }

 private:
  std::uint64_t bits_ = 0;
  unsigned left_ = 0;
};

/// A single row or column has one spanning tree, which a walk would take quadratic time to find.
inline bool carve_if_corridor(Maze& maze) {
  if (maze.width() > 1 && maze.height() > 1) return false;
  const Move along = maze.width() > 1 ? Move::right : Move::down;
  const Cell last = maze.cell(maze.size().last());
  for (Cell at = maze.cell({0, 0}); at != last; at = maze.neighbour(at, along)) {
    maze.carve(at, along);
  }
  return true;
}

}  // namespace mazemill::generators
