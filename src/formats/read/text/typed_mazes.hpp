// Mazes typed as text, as an input.
#pragma once

#include "formats/read/reading.hpp"
#include "io/input_file.hpp"

namespace mazemill {

/// Reads every family of typed mazes: any number of mazes, with empty lines between.
std::unique_ptr<MazeReader> open_typed_mazes(const std::shared_ptr<InputFile>& file,
                                             const Reading& reading);

}  // namespace mazemill
