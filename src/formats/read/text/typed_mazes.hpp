// Mazes typed as text, as an input.
#pragma once

#include "formats/read/reading.hpp"
#include "io/input_file.hpp"

namespace mazemill {

/// Reads block text, code matrices and wall art: any number of mazes, with empty lines between.
std::unique_ptr<MazeReader> open_typed_mazes(const std::shared_ptr<InputFile>& file,
                                             const Reading& reading);

}  // namespace mazemill
