// The searches that `auto` chooses among, besides the registered ones. Both make 4 moves.
#pragma once

#include <memory>

#include "mazemill/solver.hpp"

namespace mazemill::solvers {

/// Optimal and complete.
std::unique_ptr<Solver> make_both_ends();
/// Optimal, for a query's first goal alone. It gives up where the path is far from straight, or
/// there is none.
std::unique_ptr<Solver> make_detours();

}  // namespace mazemill::solvers
