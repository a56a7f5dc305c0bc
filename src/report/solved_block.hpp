// What goes from the threads that solve to the one that writes.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/held_bytes.hpp"
#include "report/disturbance.hpp"
#include "report/group_statistics.hpp"
#include "report/program_figures.hpp"

namespace mazemill {

/// What solving one block comes to.
struct SolvedBlock {
  std::uint32_t pass = 0;
  bool has_costs = false;
  std::size_t solvers = 0;  ///< rows for each query
  std::vector<Row> rows;
  std::vector<std::string> paths;  ///< one for each row, if they are asked for
  std::string csv;
  std::optional<GroupStatistics> statistics;  ///< from `Summary::sum_ahead`
  std::uint64_t draws = 0;
  std::vector<Preparation> preparations;
  Disturbance disturbance;
  std::vector<ProgramFigures> programs;
  std::vector<Diagnostic> faults;
  std::vector<std::pair<std::string_view, Diagnostic>> timeouts;  ///< each after its solver
  std::vector<std::shared_ptr<const Origin>> origins;             ///< own the rows' text

  std::uint64_t held_bytes() const {
    return bytes_held_by(rows) + bytes_held_by(paths) + csv.capacity();
  }
};

}  // namespace mazemill
