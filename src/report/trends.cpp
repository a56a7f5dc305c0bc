// Follows a sweep from one end to the other.
#include "report/trends.hpp"

#include <algorithm>
#include <cmath>

#include "report/findings.hpp"

namespace mazemill {
namespace {

// A swept generator's groups at one size, by the parameter's value.
using Curve = std::map<double, const GroupStatistics*>;

// A share that moves by less than a tenth is no trend.
constexpr double least_change_of_share = 0.1;

// The smallest size first.
std::vector<Curve> curves_along(const Series& series, const RunReport& run) {
  std::map<std::string_view, double> values;
  for (const auto& [value, spec] : series.by_number()) values[spec] = value;
  std::map<std::pair<std::uint64_t, int>, Curve> by_size;
  for (const GroupStatistics& group : run.groups) {
    if (const auto found = values.find(group.generator); found != values.end() && group.size)
      by_size[{group.size->cells(), group.size->width}][found->second] = &group;
  }
  std::vector<Curve> curves;
  for (const auto& [size, curve] : by_size) {
    if (curve.size() == values.size()) curves.push_back(curve);
  }
  return curves;
}

// Noise makes curves cross where both are flat, so this is the crossing with the most room between
// them on both sides. It is NaN if there is none.
double crossing(const Curve& one, const Curve& other) {
  std::vector<Sample> gaps;
  double after = 0;
  for (const auto& [value, group] : one) {
    gaps.push_back({value, share_with_path(other.at(value)) - share_with_path(group)});
    after += gaps.back().y;
  }
  double found = NAN;
  double before = 0;
  double most_room = least_change_of_share;
  for (std::size_t i = 0; i + 1 < gaps.size(); ++i) {
    const auto [left, right] = std::pair(gaps[i], gaps[i + 1]);
    before += left.y;
    after -= left.y;
    const double room = std::min(std::abs(before), std::abs(after));
    if (left.y * right.y > 0 || left.y == right.y || before * after > 0 || room <= most_room)
      continue;
    most_room = room;
    found = std::lerp(left.x, right.x, left.y / (left.y - right.y));
  }
  return found;
}

void add_path_share(const Series& series, const RunReport& run, FindingList& list) {
  const std::vector<Curve> curves = curves_along(series, run);
  if (curves.empty()) return;
  const Curve& largest = curves.back();
  const double change =
      share_with_path(largest.rbegin()->second) - share_with_path(largest.begin()->second);
  if (std::abs(change) < least_change_of_share || largest.begin()->second->queries < fewest_pairs)
    return;
  const double crossed_at = curves.size() > 1 ? crossing(curves.end()[-2], largest) : NAN;
  for (const auto& [value, group] : largest) {
    list.add({.kind = Finding::path_share, .run = &run, .parameter = series.parameter},
             {group, "", group->queries - group->without_path, group->queries, value, crossed_at});
  }
}

// The count is of the pairs in the groups where the change in time is clear.
void add_swept_solver(const Series& series, const RunReport& run, FindingList& list) {
  const std::map<double, std::string_view> specs = series.by_number();
  for (const GroupStatistics& group : run.groups) {
    const SolverStatistics* low = group.find(specs.begin()->second);
    const SolverStatistics* high = group.find(specs.rbegin()->second);
    const auto is_sound = [&](const SolverStatistics* solver) {
      return solver != nullptr && !group.is_partial(*solver) &&
             !run.doubt_on_times(solver, Ending::path);
    };
    if (!is_sound(low) || !is_sound(high)) continue;
    const Duel time = group.duel(*high, *low, Measure::time);
    if (time.pairs < fewest_pairs) continue;
    list.add({.kind = Finding::swept_solver,
              .run = &run,
              .solvers = {low->solver, high->solver},
              .parameter = series.parameter},
             {&group, "", time.is_clear ? time.pairs : 0, time.pairs, time.ratio,
              group.duel(*high, *low, Measure::cost).ratio});
  }
}

std::optional<Series> longest_numeric_series(const Variants& variants) {
  const std::vector<Series> all = series_in(variants);
  const auto length = [](const Series& series) { return series.by_number().size(); };
  const auto longest = std::ranges::max_element(all, {}, length);
  return longest != all.end() && length(*longest) > 1 ? std::optional(*longest) : std::nullopt;
}

}  // namespace

double share_with_path(const GroupStatistics* group) {
  return 1 - static_cast<double>(group->without_path) / static_cast<double>(group->queries);
}

std::vector<std::vector<const GroupStatistics*>> families_of(const RunReport& run) {
  std::vector<std::vector<const GroupStatistics*>> families;
  std::map<std::pair<std::string_view, Movement>, std::size_t> positions;
  for (const GroupStatistics& group : run.groups) {
    const auto [found, is_new] =
        positions.try_emplace({group.family, group.movement}, families.size());
    if (is_new) families.emplace_back();
    families[found->second].push_back(&group);
  }
  return families;
}

std::map<std::string, double> growth_exponents(const std::vector<const GroupStatistics*>& sizes) {
  std::map<std::string, std::vector<Sample>> times;
  for (const GroupStatistics* group : sizes) {
    for (const SolverStatistics& solver : group->solvers) {
      if (group->size && solver.count(Status::solved) >= fewest_pairs && !group->is_partial(solver))
        times[solver.label].push_back(
            {static_cast<double>(group->size->cells()), std::max(solver.time_ns.median(), 1.0)});
    }
  }
  std::map<std::string, double> exponents;
  for (const auto& [solver, samples] : times) {
    const auto [smallest, largest] = std::ranges::minmax(samples, {}, &Sample::x);
    if (largest.x >= 2 * smallest.x) exponents[solver] = growth_exponent(samples).value_or(0);
  }
  return exponents;
}

void add_trends(const RunReport& run, FindingList& list) {
  if (const auto series = longest_numeric_series(run.solvers)) add_swept_solver(*series, run, list);
  if (const auto series = longest_numeric_series(run.generators))
    add_path_share(*series, run, list);
  for (const std::vector<const GroupStatistics*>& sizes : families_of(run)) {
    for (const auto& [solver, exponent] : growth_exponents(sizes))
      list.add({Finding::growth, &run}, {sizes.back(), solver, 0, sizes.back()->queries, exponent});
  }
}

}  // namespace mazemill
