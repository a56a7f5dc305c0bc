// Two files of cells' sides that are no typed grid: micromouse's .maz and pyamaze's CSV.
#pragma once

#include "formats/read/reading.hpp"
#include "io/input_file.hpp"

namespace mazemill {

/// Given more bytes than such a file has, if the file has them.
bool looks_like_maz(std::string_view start);
MarkedMaze read_maz(std::string_view bytes, const Reading& reading);

/// Given clean text.
bool looks_like_pyamaze(std::string_view start);
MarkedMaze read_pyamaze(const std::shared_ptr<InputFile>& file, const Reading& reading);

}  // namespace mazemill
