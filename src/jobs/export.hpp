// The job of `export`: each maze labelled by a solver, then encoded and written by an exporter.
#pragma once

#include "engine/pipeline.hpp"
#include "formats/export/fields.hpp"
#include "jobs/solver_choice.hpp"

namespace mazemill {

struct ExportJob {
  const ExportFormat& format;
  const std::optional<SolverChoice>& labeller;  ///< of one solver, if the mazes may be labelled
  std::span<const Field> fields = {};           ///< if these are all that is written
  bool keeps_labels = false;  ///< a problem's own path, which must be sound, is its label
  bool expects_costs = false;
  bool takes_any_cheapest = false;  ///< path as a label, so small mazes may be solved together
  int scale = 1;

  Labels labels() const { return fields.empty() ? format.labels : labels_for(fields); }
  double bytes_per_cell() const;
  /// What one thread does with each block. The job and the sink must outlive it.
  Worker<std::vector<Encoded>> encoder(const Exporter& sink) const;
  /// Returns how many mazes were written. The sink is left for the caller to finish.
  std::uint64_t run(Source& source, Exporter& sink, const Schedule& schedule) const;
};

}  // namespace mazemill
