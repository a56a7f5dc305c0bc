// A picture as an input.
#pragma once

#include <string_view>

#include "formats/read/reading.hpp"

namespace mazemill {

/// Reads a PNG, JPEG, BMP, GIF or PGM: on its lattice if it shows one, and else in pixels.
MarkedMaze read_picture(std::string_view bytes, const Reading& reading);

}  // namespace mazemill
