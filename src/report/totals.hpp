// Each solver over all of a run's groups, and what preparing a map costs it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "io/table.hpp"
#include "report/report.hpp"

namespace mazemill {

/// Of the queries that it solved, in one pass. A figure is empty if it would leave out a group, or
/// much of one, that another solver's figure has in it.
struct SolverTotal {
  std::string solver;
  Movement movement;
  bool has_costs = false;  ///< some group does
  std::uint64_t solved = 0;
  std::uint64_t failed = 0;
  double worst_stretch = 0;
  std::optional<double> prepare_ns = {};
  std::optional<double> time_ns = {};  ///< these five are means over the queries
  std::optional<double> cost = {};
  std::optional<double> stretch = {};
  std::optional<double> expanded = {};
  std::optional<double> peak_frontier = {};
  std::optional<double> speedup = {};  ///< the geometric mean of its groups'
  std::string against = {};            ///< the baseline, or in a later run the first run's solver

  double total_ns() const { return time_ns.value_or(0) * static_cast<double>(solved); }
};

/// For each movement apart.
std::vector<SolverTotal> totals_of(const RunReport& run);
/// Unless it is wanted `always`, a run of one group has no section.
Table totals_table(const Report& report, bool always = false);

/// After how many queries on a map a solver has made up for preparing it longer than another. It is
/// 0 if it took no longer, and infinite if its queries are no faster; empty if either is not known.
std::optional<double> payback(const SolverStatistics& solver, const SolverStatistics& other);

}  // namespace mazemill
