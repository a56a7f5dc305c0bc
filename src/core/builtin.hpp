// How a solver that comes with mazemill is told from a user's, whatever its name.
#pragma once

#include "mazemill/solver.hpp"

namespace mazemill {

/// Stands in a built-in solver's `make`, with the claim that its tests hold it to.
struct BuiltinMaker {
  decltype(SolverInfo::make) make;
  bool optimal;

  std::unique_ptr<Solver> operator()(const Arguments& arguments, const Movement& movement) const {
    return make(arguments, movement);
  }
};

inline bool is_builtin(const SolverInfo& solver) {
  const auto* maker = solver.make.target<BuiltinMaker>();
  return maker != nullptr && maker->optimal == solver.optimal;
}

}  // namespace mazemill
