#pragma once

#include "engine/pipeline.hpp"
#include "formats/export/exporter.hpp"
#include "jobs/solver_choice.hpp"
#include "sources/inputs.hpp"

namespace mazemill {

struct ExportRequest {
  const ExportFormat& format;
  const Lineup* lineup;  ///< of one solver; null if the mazes are not to be labelled
  const Inputs& inputs;  ///< never overwritten
  const Json& how_made;
  std::string out;
  std::string subset;
  bool may_replace = false;
  Schedule schedule;
};

/// Returns how many mazes were written. If it throws, what was at `out` is left as it was.
std::uint64_t export_all(Source& source, const ExportRequest& request, Messages& messages);

}  // namespace mazemill
