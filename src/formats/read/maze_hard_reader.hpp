// Maze-Hard's CSV as an input.
#pragma once

#include "formats/read/reading.hpp"
#include "io/input_file.hpp"

namespace mazemill {

/// Reads the `question` column of a Maze-Hard CSV: square mazes, row after row in one string.
std::unique_ptr<MazeReader> open_maze_hard(const std::shared_ptr<InputFile>& file,
                                           const Reading& reading);

}  // namespace mazemill
