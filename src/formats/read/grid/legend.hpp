// What a grid's symbols stand for, as far as that can be said before its walls are weighed.
#pragma once

#include "formats/read/grid/symbol_grid.hpp"
#include "formats/read/judge/walls.hpp"

namespace mazemill {

/// The symbols that `wall` names. It names none if it is meant for pictures.
std::string given_walls(const Alphabet& alphabet, const ReadOptions& options);

/// The documented reading and its rival. Fails at a symbol that neither can explain.
Proposals propose_tiles(const SymbolGrid& grid, const Census& census, const Alphabet& alphabet,
                        const ReadContext& context, bool needs_rival);

}  // namespace mazemill
