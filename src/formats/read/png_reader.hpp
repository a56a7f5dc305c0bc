// A PNG as an input.
#pragma once

#include <cstdint>
#include <string_view>

#include "formats/read/reading.hpp"

namespace mazemill {

inline constexpr std::uint64_t most_pixels = std::uint64_t{1} << 30;

/// One pixel a tile: dark is wall, green the start, red a goal, and blue a drawn path.
MarkedMaze read_png(std::string_view bytes, const Reading& reading);

}  // namespace mazemill
