// What one or more runs come to, and how far it can be trusted.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "io/table.hpp"
#include "report/group_statistics.hpp"

namespace mazemill {

enum class Judgement : std::uint8_t {
  baseline,
  no_pairs,
  too_few,
  too_fast,
  mostly_round_trip,
  wrong_unit,
  one_pass,
  unclear,
  faster,
  slower,
};

/// One solver in a later run, against the first run on the queries that both solved.
struct Change {
  std::string against;  ///< the first run's solver
  Ratio speedup;
  std::uint64_t paired = 0;
  std::uint64_t changed_paths = 0;  ///< in their length, or in the goal that they reach
  std::uint64_t changed_goals = 0;
  std::uint64_t failed_before = 0;
  std::optional<Judgement> doubt_before = {};
};

struct RunReport {
  std::string name;  ///< empty if it is the only run
  std::vector<GroupStatistics> groups;
  double clock_cost_ns = 0;
  std::vector<ProgramFigures> programs = {};
  /// By group and solver position.
  std::map<std::pair<std::size_t, std::size_t>, Change> changes = {};

  /// Null for a solver that ran in process.
  const ProgramFigures* program(std::string_view solver) const;
  /// Why a program's times can name no winner, if they cannot.
  std::optional<Judgement> doubt_on_program(const SolverStatistics* solver) const;
};
using Report = std::vector<RunReport>;

/// A line of the summary.
struct SummaryLine {
  const RunReport& run;
  const GroupStatistics& group;
  const SolverStatistics& solver;
  const Change* change;  ///< if set, the speed-up is against the first run
  std::optional<Ratio> speedup;
  Judgement judgement;

  /// Whether its `expanded` is in other units than ours.
  bool counts_raster_tiles() const;
};

std::vector<SummaryLine> lines_of(const RunReport& run, std::size_t group);
std::string_view name_of(Judgement judgement);
/// "1.52x (1.49-1.55)"
std::string readable_ratio(const Ratio& ratio);

std::string summary_csv(const Report& report);
Table summary_table(const Report& report);

}  // namespace mazemill
