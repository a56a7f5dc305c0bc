// Holds conventions against each other, answer by answer, and tells logits from probabilities.
#include "scoring/conventions.hpp"

#include <algorithm>

#include "core/say.hpp"
#include "core/strings.hpp"

namespace mazemill {
namespace {

// Most negative logits are so low, and most negative values of a noisy mask are not.
constexpr double far_below = -0.25;
constexpr double share_far_below_in_logits = 0.1;
constexpr double rounding_noise = 0.1;
// A convention is taken if it fits more than so many times as many answers better than its rival.
constexpr std::uint64_t clear_lead = 2;

// How far a wrong answer gets is chance, but to meet no wall at all is evidence.
int fit_of(const Grading& grading) {
  if (grading.valid()) return 2;
  return grading.flaw == Flaw::ends_elsewhere ? 1 : 0;
}

Diagnostic in_a_row(const std::vector<NamedOption>& options) {
  return joined(std::vector<Diagnostic>(options.begin(), options.end()), " ");
}

}  // namespace

const Grading& Gradings::under(Convention convention) const {
  const auto is_implied = [&](const auto& entry) {
    const auto [units, rows_first, are_logits] = entry.first;
    return units <= convention.units && rows_first <= convention.rows_first &&
           are_logits <= convention.are_logits;
  };
  return std::find_if(all_.rbegin(), all_.rend() - 1, is_implied)->second;
}

bool Gradings::has_valid() const {
  return std::ranges::any_of(all_, [](const auto& entry) { return entry.second.valid(); });
}

void Gradings::spell_reasons() {
  for (auto& [convention, grading] : all_) grading.reason = grading.reason.text();
}

void ValueSurvey::add(double value) {
  below_half += value < Convention{}.threshold() ? 1 : 0;
  below_zero += value < 0 ? 1 : 0;
  far_below_zero += value <= far_below ? 1 : 0;
  lowest = std::min(lowest, value);
  highest = std::max(highest, value);
}

void ValueSurvey::operator+=(const ValueSurvey& more) {
  below_half += more.below_half;
  below_zero += more.below_zero;
  far_below_zero += more.far_below_zero;
  differs_as_logarithms |= more.differs_as_logarithms;
  lowest = std::min(lowest, more.lowest);
  highest = std::max(highest, more.highest);
}

bool ValueSurvey::shows_logits() const {
  if (lowest >= 0) return false;
  if (highest < Convention{}.threshold()) return -lowest >= std::min(rounding_noise, highest);
  return 2 * far_below_zero > below_zero &&
         static_cast<double>(far_below_zero) >=
             share_far_below_in_logits * static_cast<double>(below_half);
}

ConventionJudge::ConventionJudge(const GradingRules& rules) {
  for (const bool rows_first : {false, true}) {
    for (const Units units : {Units::cells, Units::tiles}) {
      if (rules.units.value_or(units) == units &&
          rules.rows_first.value_or(rows_first) == rows_first)
        candidates_.push_back({units, rows_first});
    }
  }
}

void ConventionJudge::weigh(const Gradings& answer) {
  has_units_ |= answer.depends_on_units;
  has_order_ |= answer.depends_on_order;
  if (!answer.is_in_doubt()) return;
  for (std::size_t i = 0; i < candidates_.size(); ++i) {
    const Grading& one = answer.under(candidates_[i]);
    for (std::size_t j = 0; j < candidates_.size(); ++j) {
      const Grading& other = answer.under(candidates_[j]);
      Contest& contest = contests_[i][j];
      contest.fit_better += fit_of(one) > fit_of(other) ? 1 : 0;
      contest.scores_differ |= one.valid() != other.valid() || one.optimal != other.optimal;
      contest.has_more_exact |= one.exact && !other.exact;
    }
  }
}

Convention ConventionJudge::verdict(const Diagnostic& name) const {
  if (values_.highest <= 0 && values_.differs_as_logarithms) {
    throw UsageError(
        say("{}: no value is above 0, so they may be log-probabilities or logits, which give other "
            "scores; give {} for the first, or {}",
            name, option_with("threshold", log_of_half), option_with("threshold", 0.0)));
  }
  std::size_t best = 0;
  for (std::size_t i = 1; i < candidates_.size(); ++i) {
    if (contests_[i][best].fit_better > contests_[best][i].fit_better) best = i;
  }
  for (std::size_t i = 0; i < candidates_.size(); ++i) {
    const Contest& rival = contests_[i][best];
    const std::uint64_t lead = contests_[best][i].fit_better;
    if (lead > clear_lead * rival.fit_better || !(rival.scores_differ || rival.has_more_exact))
      continue;
    throw UsageError(
        say("{}: its answers can be read in two ways, which give other scores: {} better "
            "with {}, and {} with {}; give what is meant",
            name, counted(lead, "fits", "fit"), in_a_row(options_for(candidates_[best])),
            with_commas(rival.fit_better), in_a_row(options_for(candidates_[i]))));
  }
  return {candidates_[best].units, candidates_[best].rows_first, values_.shows_logits()};
}

std::vector<NamedOption> ConventionJudge::options_for(Convention convention) const {
  std::vector<NamedOption> options;
  if (has_units_) options.push_back(convention.units_option());
  if (has_order_) options.push_back(convention.positions_option());
  if (values_.lowest <= values_.highest)
    options.push_back(option_with("threshold", convention.threshold()));
  return options;
}

}  // namespace mazemill
