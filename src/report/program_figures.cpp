// Sums a program's figures over blocks, resumed runs and shards.
#include "report/program_figures.hpp"

#include <algorithm>

namespace mazemill {

void add_figures(std::vector<ProgramFigures>& all, const ProgramFigures& more) {
  const auto sum = std::ranges::find(all, more.solver, &ProgramFigures::solver);
  if (sum == all.end()) {
    all.push_back(more);
    return;
  }
  std::erase_if(sum->files, [&](const auto& file) { return !more.files.contains(file.first); });
  sum->timed_by_itself += more.timed_by_itself;
  sum->timed_by_round_trip += more.timed_by_round_trip;
  sum->times_not_believed += more.times_not_believed;
  sum->times_far_too_short += more.times_far_too_short;
  sum->preparations_not_timed += more.preparations_not_timed;
  sum->expanded_counts_raster_tiles |= more.expanded_counts_raster_tiles;
  sum->empty_round_trip_ns = std::max(sum->empty_round_trip_ns, more.empty_round_trip_ns);
  sum->peak_memory_bytes = std::max(sum->peak_memory_bytes, more.peak_memory_bytes);
}

}  // namespace mazemill
