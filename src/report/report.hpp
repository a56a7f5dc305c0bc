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

/// Up to this, a stretch would be printed as 1.000.
inline constexpr double unseen_stretch = 1.0005;
/// A reader would expect to be told of a change in time by this factor.
inline constexpr double notable_change = 1.25;

/// The order counts: the doubts lie between `baseline` and `unclear`, and the verdicts come last.
enum class Judgement : std::uint8_t {
  baseline,
  no_pairs,
  too_few,
  near_clock,
  mostly_round_trip,
  wrong_unit,
  one_pass,
  partial,
  no_counts,
  other_units,
  unclear,
  machine,
  faster,
  slower,
};

inline bool is_doubt(Judgement judgement) {
  return judgement > Judgement::baseline && judgement < Judgement::unclear;
}

/// One solver on one group of a later run, against the first run. The counts are of queries.
struct Change {
  struct Figures {
    std::uint64_t pairs = 0;
    std::optional<Ratio> speedup;
    Interval machine{1,
                     1};  ///< the least and the greatest speed-up that may be the machine's doing
    ByMeasure<PairedCounts> counts = {};  ///< now against before
  };

  std::string against;  ///< the first run's solver; empty if no query has a partner
  std::uint64_t paired = 0;
  std::uint64_t changed_paths = 0;  ///< in their length, their cost or their goal
  std::uint64_t rerouted = 0;       ///< those of them that cost the same
  std::uint64_t lost = 0;
  std::uint64_t gained = 0;
  std::uint64_t unproven = 0;  ///< no longer shown to have no path
  std::uint64_t added = 0;
  std::uint64_t missing = 0;
  ByEnding<Figures> on = {};
  std::optional<Judgement> doubt_before;
  bool has_other_units = false;
};

/// The queries of one solver on one group of the first run that a later run lacks.
struct Absence {
  std::uint64_t queries = 0;
  std::uint64_t answered = 0;
  bool is_in_a_change = false;  ///< since some other query of the group has a partner
};

/// A group's position in its run, and a solver's spec.
using LineKey = std::pair<std::size_t, std::string>;

/// What is known of a run besides its rows.
struct RunFacts {
  double clock_cost_ns = 0;
  std::vector<ProgramFigures> programs = {};
  std::vector<Preparation> preparation = {};
  std::optional<double> disturbed = {};
  std::vector<std::string> namesakes = {};  ///< a user's solvers that have built-in ones' names
  std::string build = {};                   ///< alike where the built-in solvers are; or empty
};

struct RunReport : RunFacts {
  RunReport(std::string its_name, std::vector<GroupStatistics> its_groups, RunFacts facts,
            const Registry& registry);

  std::string name;   ///< empty if it is the only run
  std::string label;  ///< the same for people
  std::vector<GroupStatistics> groups;
  Variants generators;
  Variants solvers;
  std::map<LineKey, Change> changes;
  std::map<LineKey, Absence> absences;  ///< by their places in the first run

  /// "after: ", to go before what is said of it.
  std::string prefix() const { return name.empty() ? "" : label + ": "; }
  /// Whether the solver's `expanded` is in other units than ours.
  bool counts_raster_tiles(const GroupStatistics& group, std::string_view solver) const;
  /// Whether the registry has our solver under a name that was a user's in this run.
  bool is_mistaken_by(const Registry& registry, std::string_view solver) const;

  bool ran_builtin(const Registry& registry, std::string_view solver) const;
  /// Null for a solver that ran in process.
  const ProgramFigures* program(std::string_view solver) const;
  /// Why a solver's times can name no winner, if they cannot.
  std::optional<Judgement> doubt_on_times(const SolverStatistics* solver, Ending ending) const;
};
using Report = std::vector<RunReport>;

/// The generators, or the solvers, of all the runs.
Variants variants_in(const Report& report, Variants RunReport::*owners);
/// Gives each run, group and solver the shortest name that tells it from the others.
void label_all(Report& report);

/// A line of the summary.
struct SummaryLine {
  const RunReport& run;
  const GroupStatistics& group;
  const SolverStatistics& solver;
  const Change* change;  ///< null in the first run
  std::optional<Ratio> speedup = {};
  Judgement judgement = Judgement::no_pairs;

  bool is_against_first_run() const { return change != nullptr && !change->against.empty(); }
  bool counts_raster_tiles() const { return run.counts_raster_tiles(group, solver.solver); }
};

std::vector<SummaryLine> lines_of(const RunReport& run, const GroupStatistics& group,
                                  Ending ending = Ending::path);

}  // namespace mazemill
