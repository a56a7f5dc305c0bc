#pragma once

#include <optional>

#include "engine/pipeline.hpp"
#include "formats/drawing/drawing.hpp"
#include "jobs/solver_choice.hpp"

namespace mazemill {

struct ShowRequest {
  std::optional<std::uint64_t> maze;  ///< by default the first
  std::uint64_t query = 0;
  const Lineup& lineup;
  bool with_visited = false;
  Schedule schedule;
};

/// Finds one query in the source, and draws each solver's answer to it.
std::vector<Panel> solve_for_drawing(Source& source, const ShowRequest& request,
                                     Messages& messages);

}  // namespace mazemill
