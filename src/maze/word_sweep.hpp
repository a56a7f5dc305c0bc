// Distances in a narrow tile maze, 64 cells at a time.
#pragma once

#include "maze/sweep.hpp"

namespace mazemill {

/// A sweep that moves a whole row of the frontier at once, for tile mazes whose rows are one word.
/// Their frontiers are wide enough for that to pay.
class WordSweep {
 public:
  static bool suits(const Maze& maze) {
    return maze.kind() == Kind::tiles && maze.width() <= 64 && maze.height() <= most_rows;
  }

  WordSweep& over(const Maze& maze);
  Sweep::Farthest farthest_from(Cell start) const;

 private:
  static constexpr int most_rows = 64;

  const Maze* maze_ = nullptr;
  BitGrid open_;
};

}  // namespace mazemill
