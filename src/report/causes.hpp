// Why one solver is faster than another: a lead in time is one in cells expanded, times one in the
// time that each takes.
#pragma once

#include <optional>
#include <string>

#include "report/group_statistics.hpp"

namespace mazemill {

struct Cause {
  enum Kind : std::uint8_t { work, both, steps };

  Kind kind;
  /// "it expands 80 cells against 90 for dfs, and its steps are 2.0 times as fast"
  std::string evidence;
};

/// The solver is `speedup` times as fast as the other, which is called `other_name`. Both must
/// count in the same units, on the same queries. Empty if either does not tell its work.
std::optional<Cause> cause_of(double speedup, const SolverStatistics& solver,
                              const SolverStatistics& other, const std::string& other_name,
                              bool counts_tiles);

}  // namespace mazemill
