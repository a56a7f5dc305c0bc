// The job of `show`: one query found in a source, and a panel drawn for each solver's answer.
#pragma once

#include <optional>

#include "engine/pipeline.hpp"
#include "formats/drawing/drawing.hpp"
#include "io/messages.hpp"
#include "jobs/solver_choice.hpp"

namespace mazemill {

struct ShowJob {
  std::optional<std::uint64_t> maze;  ///< by default the first
  std::uint64_t query;
  const SolverChoice& solvers;
  bool with_visited;
  Messages& messages;

  double bytes_per_cell() const { return solvers.scratch_bytes_per_cell() + 8; }
  /// It wants one query, so it reads blocks by itself, and none after that one.
  void run(Source& source, const Sink<std::vector<Panel>>& sink, const Schedule& schedule) const;
};

}  // namespace mazemill
