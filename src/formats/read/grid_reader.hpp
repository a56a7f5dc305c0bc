// One of the grids in a caller's memory, as a maze.
#pragma once

#include "formats/read/reading.hpp"

namespace mazemill {

/// With the query of the same index, if there are any, and its label. `name` is for messages.
MarkedMaze read_grid(const Grids& grids, std::uint64_t index, const std::string& name,
                     Messages& messages);

}  // namespace mazemill
