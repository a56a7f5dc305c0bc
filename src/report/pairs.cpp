// Sums pairs up, and tests whether they differ by more than chance.
#include "report/pairs.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace mazemill {
namespace {

// A spreadsheet keeps about ten digits of a cost.
constexpr double rounding = 1e-8;

// An amount of 0 counts as 1. Costs may be far below that, so no other is rounded up.
double ratio_of_amounts(double one, double other) {
  return one > 0 && other > 0 ? one / other : std::max(one, 1.0) / std::max(other, 1.0);
}

}  // namespace

ByMeasure<double> measures_of(const Row& row) {
  const auto known = [](std::optional<std::uint64_t> count) {
    return count ? static_cast<double>(*count) : NAN;
  };
  return {{static_cast<double>(row.time_ns), known(row.expanded), known(row.peak_frontier),
           row.status == Status::solved ? row.path_cost : NAN}};
}

void PairedTimes::add(std::uint32_t pass, double one_ns, double other_ns) {
  logs_.add(std::log(std::max(one_ns, 1.0) / std::max(other_ns, 1.0)));
  count(pass, 1);
}

void PairedTimes::merge(const PairedTimes& more) {
  logs_.merge(more.logs_);
  if (more.queries() > 0) count(more.pass_, more.queries());
}

void PairedTimes::count(std::uint32_t pass, std::uint64_t pairs) {
  if (std::exchange(pass_, pass) != pass) in_this_pass_ = 0;
  most_in_a_pass_ = std::max(most_in_a_pass_, in_this_pass_ += pairs);
}

std::optional<Ratio> PairedTimes::ratio() const {
  if (logs_.count() == 0) return std::nullopt;
  const auto n = static_cast<double>(queries() > 1 ? queries() : logs_.count());
  if (n < 2) return Ratio::from_logs(logs_.mean(), std::nullopt);
  return Ratio::from_logs(logs_.mean(), margin_of(std::sqrt(logs_.variance() / n), n - 1));
}

bool PairedCounts::add(double one, double other) {
  if (std::isnan(one + other)) return false;
  if (std::abs(one - other) <= rounding * other) one = other;
  gaps.add(one - other);
  sum_of_one += one;
  sum_of_other += other;
  if (one == other) return false;
  ++(one < other ? lower : higher);
  const double ratio = ratio_of_amounts(one, other);
  extremes = {std::min(extremes.low, ratio), std::max(extremes.high, ratio)};
  return true;
}

void Duels::add(std::size_t solver, const Row& row) {
  if (held_.size() <= solver) held_.resize(solver + 1);
  held_[solver].resize(queries_held_);
  held_[solver].push_back({ending_of(row.status), row.repeat, measures_of(row)});
}

void Duels::end_query() {
  if (2 * ++queries_held_ * sizeof(Answer) < held_.size() * sizeof(ByEnding<Pairs>)) return;
  summed_.resize(held_.size());
  for (std::size_t later = 0; later < held_.size(); ++later) {
    summed_[later].resize(later);
    for (std::size_t earlier = 0; earlier < later; ++earlier)
      add_held(later, earlier, summed_[later][earlier]);
  }
  for (std::vector<Answer>& answers : held_) answers.clear();
  queries_held_ = 0;
}

void Duels::add_held(std::size_t later, std::size_t earlier, ByEnding<Pairs>& pairs) const {
  for (std::size_t i = 0; i < std::min(held_[later].size(), held_[earlier].size()); ++i) {
    const auto& [ending, pass, one] = held_[later][i];
    if (!ending || ending != held_[earlier][i].ending) continue;
    const ByMeasure<double>& other = held_[earlier][i].measures;
    pairs[*ending].times.add(pass, one[Measure::time], other[Measure::time]);
    for (const Measure measure : std::span(all_measures).subspan(1))
      pairs[*ending].counts[measure].add(one[measure], other[measure]);
  }
}

Duel Duels::between(std::size_t one, std::size_t other, Measure measure, Ending ending) const {
  const auto [earlier, later] = std::minmax(one, other);
  if (earlier == later || later >= held_.size()) return {};
  ByEnding<Pairs> all = later < summed_.size() ? summed_[later][earlier] : ByEnding<Pairs>{};
  add_held(later, earlier, all);
  const auto& [times, counts] = all[ending];

  Duel duel{.pairs = times.queries()};
  if (measure == Measure::time) {
    const Ratio ratio = times.ratio().value_or(Ratio());
    duel.ratio = ratio.value;
    duel.has_differences = true;
    duel.is_clear = ratio.interval && (ratio.interval->low > 1 || ratio.interval->high < 1);
  } else {
    const PairedCounts& paired = counts[measure];
    duel.pairs = std::min(duel.pairs, paired.gaps.count());
    duel.ratio = ratio_of_amounts(paired.sum_of_one, paired.sum_of_other);
    duel.has_differences = paired.lower + paired.higher > 0;
    // Counts are exact, so a few pairs are facts about their own mazes, and one-sided ones are too.
    const auto n = static_cast<double>(duel.pairs);
    duel.is_clear =
        duel.pairs < fewest_pairs || paired.lower == 0 || paired.higher == 0 ||
        std::abs(paired.gaps.mean()) > margin_of(std::sqrt(paired.gaps.variance() / n), n - 1);
  }
  if (one == earlier) duel.ratio = 1 / duel.ratio;
  return duel;
}

}  // namespace mazemill
