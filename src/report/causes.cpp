// The cost of a step is what the work leaves of the paired speed-up. A mean time would let one slow
// query decide it.
#include "report/causes.hpp"

#include <fmt/format.h>

#include <cmath>

#include "io/readable.hpp"
#include "report/standings.hpp"
#include "report/wording.hpp"

namespace mazemill {

std::optional<Cause> cause_of(double speedup, const SolverStatistics& solver,
                              const SolverStatistics& other, const std::string& other_name,
                              bool counts_tiles) {
  if (solver.expanded.max() == 0 || other.expanded.max() == 0) return std::nullopt;
  const double by_work = other.expanded.mean() / solver.expanded.mean();
  const double by_steps = speedup / by_work;
  const double share_of_work = std::log(by_work) / std::log(speedup);
  const bool is_work_clear = differ_in_work(solver, other);
  if (!is_work_clear && share_of_work > 0.5) return std::nullopt;

  std::string steps = "at much the same cost for each";
  if (std::abs(std::log(by_steps)) > 0.02) {
    steps =
        fmt::format("{} its steps are {} as {}", (by_steps > 1) == (speedup > 1) ? "and" : "though",
                    times(std::max(by_steps, 1 / by_steps)), by_steps > 1 ? "fast" : "slow");
  }
  return Cause{
      !is_work_clear || share_of_work < 0.25 ? Cause::steps
      : share_of_work < 0.75                 ? Cause::both
                                             : Cause::work,
      fmt::format("it expands {} {} against {} for {}, {}", readable_number(solver.expanded.mean()),
                  counts_tiles ? "tiles" : "cells", readable_number(other.expanded.mean()),
                  other_name, steps)};
}

}  // namespace mazemill
