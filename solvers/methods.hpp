// The searches that `auto` chooses among, besides the registered ones.
#pragma once

#include <algorithm>
#include <memory>

#include "mazemill/solver.hpp"

namespace mazemill::solvers {

inline bool has_one_goal(const Query& query) {
  return std::ranges::count(query.goals, query.goals.front()) == std::ssize(query.goals);
}

/// Optimal and complete. It prepares a map at length in `prepare_shared` alone.
std::unique_ptr<Solver> make_on_eight_moves();

/// Optimal and complete, with 4 moves.
std::unique_ptr<Solver> make_both_ends();
/// Optimal with 4 moves, for a query's first goal alone. It gives up where the path is far from
/// straight, or there is none.
std::unique_ptr<Solver> make_detours();

}  // namespace mazemill::solvers
