// Files that keep mazes and their ends under names: JSON, and NumPy's .npz.
#pragma once

#include "formats/read/reading.hpp"
#include "io/input_file.hpp"

namespace mazemill {

/// Text in brackets that is no JSON, such as a Python list, is read as typed mazes.
std::unique_ptr<MazeReader> open_json(const std::shared_ptr<InputFile>& file,
                                      const Reading& reading);
std::unique_ptr<MazeReader> open_npz(const std::shared_ptr<InputFile>& file,
                                     const Reading& reading);

}  // namespace mazemill
