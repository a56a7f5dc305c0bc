// Reads the findings for regressions, and for what the runs cannot tell.
#include "report/gate.hpp"

#include <algorithm>

#include "core/say.hpp"
#include "report/clauses.hpp"

namespace mazemill {
namespace {

bool is_beyond(const Gate& gate, double ratio) {
  constexpr double slack = 1e-9;  // so that a change of just the tolerance passes
  return ratio > 1 + gate.tolerance.value_or(Gate::usual_tolerance) + slack;
}

bool fails(const Gate& gate, const Finding& finding, const Grounds& grounds) {
  switch (finding.kind) {
    case Finding::lost: return gate.checks_solved;
    case Finding::missing_solver:
    case Finding::missing_queries: return gate.checks_solved && grounds.aside > 0;
    case Finding::worse:
      return gate.measures.contains(finding.measure) &&
             (finding.measure == Measure::cost || is_beyond(gate, grounds.aside));
    default: return false;
  }
}

// Small or easy groups are bound to have these doubts, so it is enough that others have none.
bool is_of_one_group(Judgement doubt) { return doubt <= Judgement::mostly_round_trip; }

// The first solver that was not compared on the measure, and why.
std::optional<std::pair<std::string, Judgement>> first_uncompared(Measure measure,
                                                                  const RunReport& later,
                                                                  const RunReport& first,
                                                                  const Findings& findings) {
  std::set<std::string> compared;
  std::map<std::string, Judgement> doubts;
  for (const Finding& finding : findings) {
    if (finding.run != &later) continue;
    // To drop one of our own solvers from a run says nothing of the user's.
    for (const Grounds& one : finding.grounds) {
      if (finding.kind == Finding::missing_solver &&
          !first.solvers
               .at(std::ranges::find(one.group->solvers, one.solver, &SolverStatistics::label)
                       ->solver)
               .is_builtin)
        doubts.emplace(one.solver, Judgement::no_pairs);
      if (finding.measure != measure) continue;
      if (finding.kind == Finding::not_compared && !is_of_one_group(finding.doubt))
        return {{one.solver, finding.doubt}};
      if (finding.kind == Finding::not_compared) doubts.emplace(one.solver, finding.doubt);
      for (const Finding::Kind verdict :
           {Finding::unsteady, Finding::worse, Finding::better, Finding::machine, Finding::same}) {
        if (finding.kind == verdict) compared.insert(one.solver);
      }
    }
  }
  for (const auto& doubt : doubts) {
    if (!compared.contains(doubt.first)) return doubt;
  }
  if (compared.empty()) return {{"any solver", Judgement::no_pairs}};
  return std::nullopt;
}

}  // namespace

Findings breaches_of(const Gate& gate, const Findings& findings) {
  Findings breaches;
  for (Finding finding : findings) {
    std::erase_if(finding.grounds, [&](const Grounds& one) { return !fails(gate, finding, one); });
    if (!finding.grounds.empty()) breaches.push_back(std::move(finding));
  }
  return breaches;
}

Diagnostic doubt_on(const Gate& gate, const Findings& findings, const Report& report) {
  for (const RunReport& later : std::span(report).subspan(1)) {
    for (const Measure measure : gate.measures) {
      if (const auto found = first_uncompared(measure, later, report.front(), findings)) {
        return say("the runs cannot tell whether the {} of {} is worse in {}, since {}",
                   name_of(measure), found->first, later.label, reason_for(found->second));
      }
    }
  }
  for (const Finding& one : findings) {
    if (one.kind == Finding::unsteady && gate.measures.contains(Measure::time) &&
        is_beyond(gate, one.range(&Grounds::aside).high))
      return clause_for(one, report, &Diagnostic::text, one.run->label).full +
             say("; give both runs more mazes, or a higher `repeat`");
  }
  return {};
}

}  // namespace mazemill
