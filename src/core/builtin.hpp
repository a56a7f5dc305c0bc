// How a solver that comes with mazemill is told from a user's, whatever its name.
#pragma once

#include "mazemill/solver.hpp"

namespace mazemill {

inline SolverMaker::Tested claim_of(const SolverInfo& solver) {
  return solver.optimal ? SolverMaker::Tested::optimal : SolverMaker::Tested::valid;
}

/// Whether it is ours, and still makes the claim that it is tested for.
inline bool is_builtin(const SolverInfo& solver) { return solver.make.tested == claim_of(solver); }

}  // namespace mazemill
