// One of the grids in a caller's memory, as a maze.
#pragma once

#include "formats/read/reading.hpp"

namespace mazemill {

/// With the query of the same index, if there are any, and its label. `name` is for messages.
MarkedMaze read_grid(const Grids& grids, std::uint64_t index, const std::string& name,
                     Messages& messages);

/// Fails if the grids as a whole speak against 1 for wall. They are never turned round.
void require_1_is_wall(const Grids& grids, const std::string& name);

}  // namespace mazemill
