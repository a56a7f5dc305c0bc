// Every built-in generator, in the order that `mazemill list` shows them.
#pragma once

#include <array>

#include "mazemill/generator.hpp"

namespace mazemill::generators {

GeneratorInfo backtracker();
GeneratorInfo kruskal();
GeneratorInfo prim();
GeneratorInfo wilson();
GeneratorInfo aldous_broder();
GeneratorInfo hunt_and_kill();
GeneratorInfo growing_tree();
GeneratorInfo eller();
GeneratorInfo sidewinder();
GeneratorInfo binary_tree();
GeneratorInfo division();
GeneratorInfo percolation();
GeneratorInfo obstacles();
GeneratorInfo caves();
GeneratorInfo rooms();

inline constexpr std::array table{
    backtracker,   kruskal,      prim,      wilson,     aldous_broder,
    hunt_and_kill, growing_tree, eller,     sidewinder, binary_tree,
    division,      percolation,  obstacles, caves,      rooms,
};

}  // namespace mazemill::generators
