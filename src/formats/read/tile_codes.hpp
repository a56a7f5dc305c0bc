// Mazes in arrays of codes: 0 open, 1 wall, 2 start, 3 end, 4 path.
#pragma once

#include "formats/read/grid/symbol_grid.hpp"

namespace mazemill {

/// The tiles that are not this code.
BitGrid tiles_but(std::uint8_t code, TileCodes codes, Size size);
/// In tiles. Fails at a code that means nothing, and at a second start.
Ends ends_in_codes(TileCodes codes, Size size, std::uint64_t index, const ReadContext& context);

[[noreturn]] void refuse_code(std::string_view value, Point tile, std::uint64_t index,
                              const ReadContext& context);

/// Those of a wall maze must be known to be a raster of one.
MarkedMaze maze_from_codes(TileCodes codes, Kind kind, Size size, Ends ends,
                           const ReadContext& context);

inline std::size_t cost_count(const Grids& grids) {
  return std::visit([](auto costs) { return costs.size(); }, grids.costs);
}
/// Whether all of a grid's costs are sound, and none is a wall's.
bool is_open_country(const Grids& grids, std::uint64_t index);
/// For a tile maze of the grids' size.
void assign_grid_costs(const Grids& grids, std::uint64_t index, Maze& maze);

/// With the query of the same index, if there are any, and its label. `name` is for messages.
MarkedMaze read_grid(const Grids& grids, std::uint64_t index, const std::string& name,
                     Messages& messages);

/// Fails if the grids as a whole speak against 1 for wall. They are never turned round.
void require_1_is_wall(const Grids& grids, const std::string& name);

}  // namespace mazemill
