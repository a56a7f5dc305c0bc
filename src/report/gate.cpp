// Reads the findings for regressions, and for what the runs cannot tell.
#include "report/gate.hpp"

#include <algorithm>

#include "core/say.hpp"
#include "report/wording.hpp"

namespace mazemill {
namespace {

constexpr double slack = 1e-9;  // so that a change of just the tolerance passes

bool fails(const Gate& gate, const Finding& finding, const Grounds& grounds) {
  switch (finding.kind) {
    case Finding::lost: return gate.checks_solved;
    case Finding::missing_solver:
    case Finding::missing_queries: return gate.checks_solved && grounds.aside > 0;
    case Finding::worse:
      return gate.measures.contains(finding.measure) &&
             (finding.measure == Measure::cost ||
              grounds.aside > 1 + gate.tolerance.value_or(Gate::usual_tolerance) + slack);
    default: return false;
  }
}

// A solver that seems this much slower is not let pass merely because its passes were unsteady.
void require_steady_passes(const Gate& gate, const Finding& same) {
  constexpr double alarming = 1.5;
  const Grounds& worst = *std::ranges::max_element(same.grounds, {}, &Grounds::aside);
  if (worst.aside <= std::max(alarming, 1 + gate.tolerance.value_or(0))) return;
  throw Error(
      say("`fail-on`: {} seems {} on {} in {}, but its passes vary too much to tell; give both "
          "runs more mazes, or a higher `repeat`",
          worst.solver, change_in(Measure::time, {worst.aside, worst.aside}), worst.group->title,
          same.run->label));
}

// A solver must have been compared in some group. The findings name any others.
void require_comparison(Measure measure, const RunReport& later, const Findings& findings) {
  std::set<std::string> compared;
  std::map<std::string, Judgement> doubts;
  for (const Finding& finding : findings) {
    if (finding.run != &later || finding.measure != measure) continue;
    for (const std::string& solver : finding.subjects()) {
      if (finding.kind == Finding::not_compared) doubts[solver] = finding.doubt;
      if (std::set{Finding::worse, Finding::better, Finding::machine, Finding::same}.contains(
              finding.kind))
        compared.insert(solver);
    }
  }
  std::erase_if(doubts, [&](const auto& doubt) { return compared.contains(doubt.first); });
  if (doubts.empty() && !compared.empty()) return;
  const auto [solver, doubt] =
      doubts.empty() ? std::pair<const std::string, Judgement>("any solver", Judgement::no_pairs)
                     : *doubts.begin();
  throw Error(say("`fail-on`: the runs cannot tell whether the {} of {} is worse in {}, since {}",
                  name_of(measure), solver, later.label, reason_for(doubt)));
}

}  // namespace

Findings breaches_of(const Gate& gate, const Findings& findings, const Report& report) {
  Findings breaches;
  for (Finding finding : findings) {
    std::erase_if(finding.grounds, [&](const Grounds& one) { return !fails(gate, finding, one); });
    if (!finding.grounds.empty()) breaches.push_back(std::move(finding));
  }
  if (!breaches.empty()) return breaches;
  for (const RunReport& later : std::span(report).subspan(1)) {
    for (const Measure measure : gate.measures) require_comparison(measure, later, findings);
  }
  for (const Finding& one : findings) {
    if (one.kind == Finding::same && one.measure == Measure::time &&
        gate.measures.contains(Measure::time))
      require_steady_passes(gate, one);
  }
  return {};
}

}  // namespace mazemill
