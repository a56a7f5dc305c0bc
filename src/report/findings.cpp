// Puts the list of findings together, and finds what a run's figures leave out.
#include "report/findings.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <set>

#include "report/disturbance.hpp"
#include "report/totals.hpp"

namespace mazemill {
namespace {

// It is told of the solver that prepares for longest, against the baseline or else the next.
void add_preparation(const RunReport& run, FindingList& list) {
  if (run.preparation.empty() &&
      std::ranges::none_of(run.groups, &GroupStatistics::has_shared_maps))
    return;
  const std::vector<SolverTotal> totals = totals_of(run);
  const SolverTotal& longest = *std::ranges::max_element(totals, {}, &SolverTotal::prepare_ns);
  for (const GroupStatistics& group : run.groups) {
    if (!longest.prepare_ns && group.has_shared_maps)
      list.add({Finding::preparation, &run}, {&group, ""});
    const SolverStatistics* solver = group.find(longest.solver);
    if (solver == nullptr || solver->prepare_ns.count() == 0) continue;
    const SolverStatistics* rival = group.find(group.baseline);
    if (rival == solver)
      rival = solver == &group.solvers.back() ? &group.solvers.front() : solver + 1;
    list.add({.kind = Finding::preparation, .run = &run, .solvers = {solver->label}},
             {&group, rival->label, 0, group.queries, solver->prepare_ns.mean(),
              rival == solver ? NAN : payback(*solver, *rival).value_or(NAN)});
  }
}

}  // namespace

std::vector<std::string> Finding::subjects() const {
  std::vector<std::string> names = solvers;
  std::set<std::string_view> seen{""};
  for (const Grounds& one : grounds) {
    if (solvers.empty() && seen.insert(one.solver).second) names.push_back(one.solver);
  }
  return names;
}

Interval Finding::counts_by_solver() const {
  std::map<std::string_view, double> counts;
  for (const Grounds& one : grounds) counts[one.solver] += static_cast<double>(one.count);
  const auto [least, most] = std::ranges::minmax(counts | std::views::values);
  return {least, most};
}

Interval Finding::range(double Grounds::*number) const {
  const auto [least, most] = std::ranges::minmax_element(grounds, {}, number);
  return {*least.*number, *most.*number};
}

void FindingList::add(Finding finding, Grounds grounds) {
  const auto [found, is_new] = positions_.try_emplace(
      {finding.kind, finding.run, finding.measure, finding.ending, finding.solvers, finding.doubt},
      findings_.size());
  if (is_new) findings_.push_back(std::move(finding));
  findings_[found->second].grounds.push_back(std::move(grounds));
}

// A dearer path is a wrong answer to many, so cost comes before the other measures.
Findings FindingList::finish() {
  std::ranges::stable_sort(findings_, {}, [](const Finding& one) {
    return std::tuple(one.kind, one.ending, one.measure != Measure::cost, one.measure, one.doubt,
                      one.run, -std::ssize(one.grounds), one.solvers.size());
  });
  return std::move(findings_);
}

void add_gaps(const RunReport& run, FindingList& list) {
  for (const GroupStatistics& group : run.groups) {
    for (const SolverStatistics& solver : group.solvers) {
      for (const auto& [status, kind] : {std::pair(Status::timeout, Finding::timed_out),
                                         std::pair(Status::crashed, Finding::crashed),
                                         std::pair(Status::invalid, Finding::invalid),
                                         std::pair(Status::gave_up, Finding::gave_up)}) {
        if (solver.count(status) == 0) continue;
        list.add({.kind = kind, .run = &run, .solvers = {solver.label}},
                 {&group, solver.label, solver.count(status), solver.queries, 1,
                  static_cast<double>(solver.gave_up_without_path)});
      }
      if (solver.with_reference == 0) continue;
      list.add({.kind = Finding::off_reference, .run = &run, .solvers = {solver.label}},
               {&group, solver.label, solver.off_reference, solver.with_reference});
    }
    if (const std::uint64_t bad = group.solvers.front().count(Status::bad_query))
      list.add({Finding::bad_query, &run}, {&group, "", bad, group.queries});
    if (group.without_path > 0)
      list.add({Finding::no_path, &run}, {&group, "", group.without_path, group.queries});
    if (run.disturbed > Disturbance::tolerated)
      list.add({Finding::busy, &run}, {&group, "", 0, group.queries, run.disturbed.value_or(0)});
  }
}

Findings findings_of(const Report& report) {
  FindingList list;
  for (const RunReport& run : report) add_gaps(run, list);
  for (const RunReport& later : std::span(report).subspan(1))
    add_changes(later, report.front(), list);
  add_preparation(report.back(), list);
  if (report.size() == 1) {
    add_standings(report.front(), list);
    add_trends(report.front(), list);
  }
  return list.finish();
}

}  // namespace mazemill
