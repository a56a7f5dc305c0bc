// Finds who leads each group on each measure, by holding the best against each other contender.
#include <algorithm>

#include "report/findings.hpp"

namespace mazemill {
namespace {

// Solvers count a cell or two apart at a search's ends, which is no lead in work or memory.
constexpr double least_lead_in_counts = 1.02;

class Contest {
 public:
  Contest(const RunReport& run, const GroupStatistics& group, Measure measure, Ending ending,
          FindingList& list)
      : run_(run), group_(group), measure_(measure), ending_(ending), list_(list) {}

  void decide() {
    const std::vector<const SolverStatistics*> contenders = find_contenders();
    if (contenders.size() < 2) return;
    const SolverStatistics* best = nullptr;
    for (const SolverStatistics* solver : contenders) {
      if (may_lead(solver) && (best == nullptr || duel(solver, best).ratio < 1)) best = solver;
    }
    if (best == nullptr) return withhold(Judgement::partial);
    if (const std::optional<Judgement> doubt = doubt_on(best)) return withhold(*doubt);
    const std::uint64_t queries = best->answered(ending_);
    // The counts of a whole group are facts about it, however few its mazes are.
    if (queries < fewest_pairs && (measure_ == Measure::time || queries < group_.queries))
      return withhold(Judgement::too_few);

    std::vector<const SolverStatistics*> leaders;
    const SolverStatistics* next = nullptr;
    Duel lead;
    std::uint64_t unlike = 0;
    for (const SolverStatistics* solver : contenders) {
      const Duel against = duel(solver, best);
      if (const std::optional<Judgement> doubt = doubt_on(solver)) {
        withhold(*doubt, solver);
      } else if (is_lost(against)) {
        if (next == nullptr || against.ratio < lead.ratio)
          std::tie(next, lead) = std::pair(solver, against);
      } else if (may_lead(solver)) {
        leaders.push_back(solver);
        if (!is_alike(against)) ++unlike;
      } else {
        withhold(Judgement::partial, solver);
      }
    }
    if (next == nullptr || !agree_with_table(leaders)) {
      if (leaders.size() > 1)
        list_.add({Finding::level, &run_, measure_, ending_}, {&group_, "", unlike, queries});
      return;
    }
    Finding finding{Finding::lead, &run_, measure_, ending_};
    for (const SolverStatistics* solver : leaders) finding.solvers.push_back(solver->label);
    list_.add(finding, {&group_, next->label, lead.pairs, lead.pairs, lead.ratio});
  }

 private:
  // Cells and a raster's tiles cannot be compared, so those that count cells come first.
  std::vector<const SolverStatistics*> find_contenders() {
    std::array<std::vector<const SolverStatistics*>, 2> by_units;
    for (const SolverStatistics& solver : group_.solvers) {
      const Figures& figures = solver.on(ending_);
      const bool is_count = measure_ == Measure::work || measure_ == Measure::memory;
      const Distribution& values = !is_count                   ? figures.time_ns
                                   : measure_ == Measure::work ? figures.expanded
                                                               : figures.peak_frontier;
      if (values.count() > 0 && !figures.has_all_of(values))
        withhold(Judgement::no_counts, &solver);
      if (figures.has_all_of(values))
        by_units[int{is_count && run_.counts_raster_tiles(group_, solver.solver)}].push_back(
            &solver);
    }
    if (by_units[0].size() < 2 && by_units[1].size() > 1) std::swap(by_units[0], by_units[1]);
    if (!by_units[0].empty() && measure_ == Measure::work) {
      for (const SolverStatistics* solver : by_units[1]) withhold(Judgement::other_units, solver);
    }
    return by_units[0];
  }

  Duel duel(const SolverStatistics* one, const SolverStatistics* other) const {
    return group_.duel(*one, *other, measure_, ending_);
  }

  bool is_lost(const Duel& duel) const {
    if (measure_ == Measure::time)
      return duel.is_clear && duel.ratio > 1 && duel.pairs >= fewest_pairs;
    return duel.is_clear && duel.ratio > (measure_ == Measure::cost ? 1 : least_lead_in_counts);
  }

  bool is_alike(const Duel& duel) const {
    if (measure_ == Measure::time || measure_ == Measure::cost) return !duel.has_differences;
    return std::max(duel.ratio, 1 / duel.ratio) <= least_lead_in_counts;
  }

  // A solver that left queries out can be seen to lose on the rest. It must not win.
  bool may_lead(const SolverStatistics* solver) const {
    return !group_.is_partial(*solver, ending_);
  }

  std::optional<Judgement> doubt_on(const SolverStatistics* solver) const {
    return measure_ == Measure::time ? run_.doubt_on_times(solver, ending_) : std::nullopt;
  }

  // The table holds each solver against the baseline, and may not call a leader unclear.
  bool agree_with_table(const std::vector<const SolverStatistics*>& leaders) const {
    const SolverStatistics* baseline = group_.find(group_.baseline);
    if (measure_ != Measure::time || !may_lead(baseline) ||
        std::ranges::count(leaders, baseline) > 0)
      return true;
    return std::ranges::all_of(
        leaders, [&](const SolverStatistics* one) { return is_lost(duel(baseline, one)); });
  }

  // With no solver, the whole contest is undecided.
  void withhold(Judgement doubt, const SolverStatistics* solver = nullptr) {
    Finding finding{Finding::not_compared, &run_, measure_, ending_, {}, doubt};
    list_.add(finding, {&group_, solver != nullptr ? solver->label : ""});
  }

  const RunReport& run_;
  const GroupStatistics& group_;
  Measure measure_;
  Ending ending_;
  FindingList& list_;
};

// Stretch is paired by its nature, since each path is held against the best of its own query.
void add_stretch(const RunReport& run, FindingList& list) {
  bool is_best_known = run.solvers.size() > 1;
  Grounds worst{};
  for (const GroupStatistics& group : run.groups) {
    for (const SolverStatistics& solver : group.solvers) {
      is_best_known &= solver.stretch.count() == solver.time_ns.count();
      // Two sums of the same costs may differ by this much.
      constexpr double rounding = 1e-9;
      if (solver.worst_stretch > worst.value + rounding)
        worst = {&group, solver.label, 1, solver.count(Status::solved), solver.worst_stretch};
    }
  }
  if (worst.group != nullptr) return list.add({Finding::stretch, &run, Measure::cost}, worst);
  for (const GroupStatistics& group : run.groups) {
    if (is_best_known && group.solvers.front().stretch.count() > 0)
      list.add({Finding::shortest, &run, Measure::cost},
               {&group, "", 0, group.queries - group.without_path});
  }
}

}  // namespace

void add_standings(const RunReport& run, FindingList& list) {
  for (const GroupStatistics& group : run.groups) {
    for (const Measure measure : all_measures)
      Contest(run, group, measure, Ending::path, list).decide();
    if (group.without_path < fewest_pairs) continue;
    for (const Measure measure : {Measure::time, Measure::work})
      Contest(run, group, measure, Ending::no_path, list).decide();
  }
  add_stretch(run, list);
}

}  // namespace mazemill
