// The job of `show`: one query found in a source, and a panel drawn for each solver's answer.
#pragma once

#include <optional>

#include "engine/pipeline.hpp"
#include "formats/drawing/drawing.hpp"
#include "io/messages.hpp"
#include "jobs/solver_choice.hpp"

namespace mazemill {

struct ShowJob {
  std::optional<std::uint64_t> maze = {};  ///< by default the first
  std::uint64_t query = 0;
  bool is_sampled = false;
  const SolverChoice* solvers = nullptr;  ///< null for none
  bool with_maze_alone = false;           ///< as the first panel
  bool with_visited = false;
  Messages& messages;

  double bytes_per_cell() const {
    const double for_a_panel = with_visited ? 16 : 8;
    return for_a_panel + (solvers != nullptr ? solvers->scratch_bytes_per_cell() : 0);
  }
  /// It wants one query, so it reads blocks by itself, and none after that one.
  void run(Source& source, const Sink<std::vector<Panel>>& sink, const Schedule& schedule) const;
  /// The panels for a query that is at hand.
  std::vector<Panel> draw(const Problem& problem, const Movement& usual_movement) const;
};

}  // namespace mazemill
