// Grids whose symbols stand for costs.
#pragma once

#include "formats/read/grid/symbol_grid.hpp"

namespace mazemill {

/// The symbols that `costs` names.
std::string priced_symbols(const Alphabet& alphabet, const ReadOptions& options);

/// Whether it has too many kinds of number for those to be walls, floor and marks.
bool can_only_be_costs(const SymbolGrid& grid, const Census& census, const Alphabet& alphabet,
                       const ReadOptions& options);

/// By the table that `costs` gives, or else as numbers. Fails at a tile that has no cost.
MarkedMaze read_priced_grid(const SymbolGrid& grid, const Census& census, const Alphabet& alphabet,
                            const ReadContext& context);
/// The same for a map that marks no ends, and has these walls unless they are given costs.
Maze read_priced_map(const SymbolGrid& grid, const Census& census, const Alphabet& alphabet,
                     std::string_view walls, const ReadContext& context);

}  // namespace mazemill
