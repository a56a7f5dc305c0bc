// Telling layouts apart whichever way up they are, for splits and `distinct`.
#pragma once

#include <cstdint>

#include "mazemill/options.hpp"

namespace mazemill {

/// The same for a layout and for all its rotations and mirror images.
std::uint64_t canonical_hash(const Maze& maze);

/// Eight in ten layouts are for training, one for validation and one for testing.
Split split_of(std::uint64_t canonical_hash);

}  // namespace mazemill
