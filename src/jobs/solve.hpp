// The job of `run` and `solve`: every solver on every query, timed and checked, as rows.
#pragma once

#include "engine/pipeline.hpp"
#include "io/messages.hpp"
#include "jobs/solver_choice.hpp"
#include "report/row.hpp"
#include "report/solved_block.hpp"

namespace mazemill {

struct SolveJob {
  const SolverChoice& solvers;
  Messages& messages;  ///< is told each bad query, and each failure of a solver
  std::optional<PathsAs> paths = {};
  bool with_csv = false;

  ExtraColumns extra_columns() const {
    return {paths.has_value(), !solvers.movement_for().has_default_rules(), solvers.counts()};
  }

  double bytes_per_cell() const { return solvers.scratch_bytes_per_cell(); }
  /// Returns the seconds that were not spent in parallel.
  double run(Source& source, const Sink<SolvedBlock>& sink, const Schedule& schedule) const;
};

}  // namespace mazemill
