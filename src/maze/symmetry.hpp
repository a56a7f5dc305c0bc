// Telling layouts apart whichever way up they are.
#pragma once

#include <cstdint>

#include "mazemill/maze.hpp"

namespace mazemill {

/// The same for a maze's walls and for all their rotations and mirror images.
std::uint64_t canonical_hash(const Maze& maze);
/// The same for its walls and its costs together.
std::uint64_t canonical_hash_with_costs(const Maze& maze);

}  // namespace mazemill
