// The figures that describe a maze's shape.
#pragma once

#include <cstdint>

#include "mazemill/maze.hpp"

namespace mazemill {

struct Structure {
  std::uint64_t open_cells = 0;
  std::uint64_t passages = 0;
  std::uint64_t dead_ends = 0;  ///< cells with exactly one passage
  std::uint64_t junctions = 0;  ///< cells with three or four
  std::uint64_t components = 0;
  std::uint64_t loops = 0;     ///< passages that could be closed without splitting a component
  std::uint64_t diameter = 0;  ///< exact without loops, else a lower bound of at least half
};

Structure structure_of(const Maze& maze);

}  // namespace mazemill
