// What one or more runs come to, and how far it can be trusted.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "report/group_statistics.hpp"
#include "report/program_figures.hpp"
#include "report/variants.hpp"

namespace mazemill {

/// With fewer, no winner in time is named.
inline constexpr std::uint64_t fewest_pairs = 10;
/// Up to this, a stretch would be printed as 1.000.
inline constexpr double unseen_stretch = 1.0005;

/// The order counts: the doubts lie between `baseline` and `unclear`, and the verdicts come last.
enum class Judgement : std::uint8_t {
  baseline,
  no_pairs,
  too_few,
  near_clock,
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

/// By group and solver position.
using Changes = std::map<std::pair<std::size_t, std::size_t>, Change>;

/// What is known of a run besides its rows.
struct RunFacts {
  double clock_cost_ns = 0;
  std::vector<ProgramFigures> programs = {};
  std::vector<Preparation> preparation = {};
  std::optional<double> disturbed = {};
  std::vector<std::string> namesakes = {};  ///< a user's solvers that have built-in ones' names
};

struct RunReport : RunFacts {
  RunReport(std::string its_name, std::vector<GroupStatistics> its_groups, RunFacts facts,
            const Registry& registry);

  std::string name;  ///< empty if it is the only run
  std::vector<GroupStatistics> groups;
  Variants generators;
  Variants solvers;
  Changes changes;

  /// "after: ", to go before what is said of it.
  std::string prefix() const { return name.empty() ? "" : name + ": "; }
  bool is_perfect(const GroupStatistics& group) const;
  /// Whether the solver's `expanded` is in other units than ours.
  bool counts_raster_tiles(const GroupStatistics& group, const SolverStatistics& solver) const;
  /// Whether the registry has our solver under a name that was a user's in this run.
  bool is_mistaken_by(const Registry& registry, std::string_view solver) const;
  /// Null for a solver that ran in process.
  const ProgramFigures* program(std::string_view solver) const;
  /// Why a program's times can name no winner, if they cannot.
  std::optional<Judgement> doubt_on_program(const SolverStatistics* solver) const;
};
using Report = std::vector<RunReport>;

/// The generators, or the solvers, of all the runs.
Variants variants_in(const Report& report, Variants RunReport::*owners);

/// A line of the summary.
struct SummaryLine {
  const RunReport& run;
  const GroupStatistics& group;
  const SolverStatistics& solver;
  const Change* change;  ///< if set, the speed-up is against the first run
  std::optional<Ratio> speedup;
  Judgement judgement;

  bool counts_raster_tiles() const { return run.counts_raster_tiles(group, solver); }
};

std::vector<SummaryLine> lines_of(const RunReport& run, std::size_t group);
/// The same, with each held against its own run's baseline even in a later run.
std::vector<SummaryLine> lines_within(const RunReport& run, std::size_t group);
std::string_view name_of(Judgement judgement);

}  // namespace mazemill
