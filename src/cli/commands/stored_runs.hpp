// What `compare` and `plot` have in common.
#pragma once

#include <vector>

#include "cli/options.hpp"
#include "mazemill/error.hpp"
#include "store/stored_run.hpp"

namespace mazemill {

inline constexpr Option baseline_option{
    "baseline", "SPEC", "the solver that the others are held against (default: the first)"};

inline std::vector<StoredRun> stored_runs_from(const Options& options) {
  std::vector<StoredRun> runs;
  for (const std::string& path : options.operands()) runs.push_back(StoredRun::at(path));
  return runs;
}

/// Canonical if the solver is known here. The results may be of one that is not.
inline std::string baseline_from(const Invocation& call) {
  try {
    return call.registry.solver(call.options.text("baseline")).text;
  } catch (const UsageError&) {
    return call.options.text("baseline");
  }
}

}  // namespace mazemill
