// What a run learns of a solver that runs as another program, besides its rows.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace mazemill {

/// The counts are of rows.
struct ProgramFigures {
  std::string solver;
  std::string command;  ///< only ever shown; empty for a registered solver behind `serve`
  std::map<std::string, std::string> files = {};  ///< a hash of each that its command names
  std::uint64_t timed_by_itself = 0;
  std::uint64_t timed_by_round_trip = 0;
  std::uint64_t times_not_believed = 0;       ///< of those: its own figure was the longer
  std::uint64_t times_far_too_short = 0;      ///< its own was under a thousandth of the round trip
  std::uint64_t preparations_not_timed = 0;   ///< it timed the query, and said only `ready`
  bool expanded_counts_raster_tiles = false;  ///< and not cells, on some wall maze
  std::optional<std::uint64_t> empty_round_trip_ns = {};
  std::uint64_t peak_memory_bytes = 0;  ///< of the largest child; 0 if it was never seen

  /// Microseconds, or any larger unit, would make every one of its times that short.
  bool seems_to_use_wrong_unit() const {
    return timed_by_itself > 0 && times_far_too_short == timed_by_itself;
  }
};

/// Adds to the figures of the same solver, or else to the list.
void add_figures(std::vector<ProgramFigures>& all, const ProgramFigures& more);

}  // namespace mazemill
