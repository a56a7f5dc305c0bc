// Turns what pairing has counted into the findings of a later run.
#include <algorithm>

#include "report/findings.hpp"

namespace mazemill {
namespace {

// A solver that seems this much slower is not passed over merely because its passes are unsteady.
constexpr double alarming_change = 1.5;

void add_change_of_time(const SummaryLine& line, Finding finding, Grounds grounds,
                        FindingList& list) {
  const Interval machine = line.change->on[finding.ending].machine;
  const double speedup = line.speedup.value_or(Ratio()).value;
  grounds.value = 1 / speedup;
  grounds.aside = std::clamp(speedup, machine.low, machine.high) / speedup;
  if (is_doubt(line.judgement)) {
    finding.kind = Finding::not_compared;
    finding.doubt = line.judgement;
  } else if (line.judgement == Judgement::machine) {
    finding.kind = Finding::machine;
  } else if (line.judgement != Judgement::unclear) {
    finding.kind = line.judgement == Judgement::faster ? Finding::better : Finding::worse;
    finding.solvers = {line.solver.label};
  } else if (grounds.aside > alarming_change) {
    finding.kind = Finding::unsteady;
    finding.solvers = {line.solver.label};
  } else {
    grounds.value = line.speedup.value_or(Ratio()).interval.value_or(Interval{1, 1}).high / speedup;
  }
  list.add(finding, grounds);
}

// Counts are exact, so any change in them is one. Dearer paths do not make up for cheaper ones.
void add_change_of_counts(const SummaryLine& line, Finding finding, Grounds grounds,
                          FindingList& list) {
  const PairedCounts& counts = line.change->on[finding.ending].counts[finding.measure];
  // Many programs give no count when they find no path.
  if (finding.ending == Ending::no_path && counts.gaps.count() == 0) return;
  const bool is_cost = finding.measure == Measure::cost;
  const bool is_worse = is_cost ? counts.higher > 0 : counts.ratio() > 1;
  const bool is_whole = grounds.pairs > 0 && counts.gaps.count() == grounds.pairs;
  const bool is_better = is_cost ? counts.lower > 0 : is_whole && counts.ratio() < 1;
  if (!is_whole) {
    finding.kind = Finding::not_compared;
    finding.doubt = grounds.pairs == 0             ? Judgement::no_pairs
                    : line.change->has_other_units ? Judgement::other_units
                                                   : Judgement::no_counts;
  }
  if (!is_whole || (!is_worse && !is_better)) list.add(finding, grounds);
  finding.doubt = Judgement::unclear;
  finding.solvers = {line.solver.label};
  const auto add = [&](Finding::Kind kind, std::uint64_t count, double extreme) {
    finding.kind = kind;
    grounds.count = count;
    grounds.value = grounds.aside = is_cost ? extreme : counts.ratio();
    list.add(finding, grounds);
  };
  if (is_worse) add(Finding::worse, counts.higher, counts.extremes.high);
  if (is_better) add(Finding::better, counts.lower, counts.extremes.low);
}

void add_measures(const SummaryLine& line, Ending ending, FindingList& list) {
  const ByEnding<Change::Figures>& on = line.change->on;
  // Having no pairs is worth a word only once, and only if the other ending has none either.
  if (on[ending].pairs == 0 && (ending == Ending::no_path || on[Ending::no_path].pairs > 0)) return;
  const Grounds grounds{&line.group, line.solver.label, 0, on[ending].pairs};
  for (const Measure measure : all_measures) {
    const Finding same{Finding::same, &line.run, measure, ending};
    if (measure == Measure::time) {
      add_change_of_time(line, same, grounds, list);
    } else if (measure == Measure::work || ending == Ending::path) {
      add_change_of_counts(line, same, grounds, list);
    }
  }
}

void add_queries(const SummaryLine& line, const RunReport& first, FindingList& list) {
  const Change& change = *line.change;
  const auto add = [&](Finding::Kind kind, std::uint64_t count, std::vector<std::string> solvers) {
    if (count == 0) return;
    list.add({.kind = kind, .run = &line.run, .solvers = std::move(solvers)},
             {&line.group, line.solver.label, count, line.solver.queries});
  };
  add(Finding::lost, change.lost + change.unproven, {line.solver.label});
  add(Finding::gained, change.gained, {line.solver.label});
  add(Finding::rerouted, change.rerouted, {line.solver.label});
  const bool is_new = !first.solvers.contains(line.solver.solver);
  add(Finding::new_solver, is_new ? line.solver.queries : 0, {});
  add(Finding::new_queries, is_new && change.against.empty() ? 0 : change.added, {});
}

}  // namespace

void add_changes(const RunReport& later, const RunReport& first, FindingList& list) {
  for (const GroupStatistics& group : later.groups) {
    for (const Ending ending : all_endings) {
      for (const SummaryLine& line : lines_of(later, group, ending)) {
        if (line.change != nullptr && ending == Ending::path) add_queries(line, first, list);
        if (line.is_against_first_run()) add_measures(line, ending, list);
      }
    }
  }
  for (const auto& [place, absence] : later.absences) {
    const GroupStatistics& group = first.groups[place.first];
    const SolverStatistics& solver = *group.find(place.second);
    const bool is_gone = !later.solvers.contains(solver.solver) && !absence.is_in_a_change;
    list.add({is_gone ? Finding::missing_solver : Finding::missing_queries, &later},
             {&group, solver.label, absence.queries, solver.queries, 1,
              static_cast<double>(absence.answered)});
  }
}

}  // namespace mazemill
