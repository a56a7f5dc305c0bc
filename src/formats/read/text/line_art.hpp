// Wall mazes drawn in lines: dashes between posts, box drawing, or underscores and bars.
#pragma once

#include "formats/read/text/sheet.hpp"

namespace mazemill {

/// Empty unless the lines are such a drawing.
std::optional<MarkedMaze> read_if_line_art(Lines lines, const Ends& ends, const Alphabet& alphabet,
                                           const Reading& reading);

}  // namespace mazemill
