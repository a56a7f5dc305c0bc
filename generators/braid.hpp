// Adding loops to a wall maze.
#pragma once

#include "mazemill/maze.hpp"
#include "mazemill/rng.hpp"

namespace mazemill::generators {

/// Opens about this share of a wall maze's dead ends, which makes loops.
void braid(Maze& maze, double share, Rng& rng);

}  // namespace mazemill::generators
