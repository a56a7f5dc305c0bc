// What to do about a typed maze that cannot be read. Nothing is suggested before it has been tried.
#pragma once

#include "formats/read/text/families.hpp"

namespace mazemill {

/// Reads one paragraph as a maze.
using ParagraphReader = std::function<MarkedMaze(const Lines&, const Reading&)>;

/// The puzzle's message, with each remedy under which the paragraph reads without a warning, and
/// has walls and a path.
std::string with_advice(const Puzzle& puzzle, const Lines& paragraph, const Sheet& sheet,
                        const Reading& reading, const ParagraphReader& read);

}  // namespace mazemill
