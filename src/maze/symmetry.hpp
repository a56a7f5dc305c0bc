// Telling layouts apart whichever way up they are.
#pragma once

#include <cstdint>

#include "mazemill/maze.hpp"

namespace mazemill {

/// The same for a layout and for all its rotations and mirror images.
std::uint64_t canonical_hash(const Maze& maze);

}  // namespace mazemill
