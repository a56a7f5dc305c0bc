// Follows a sweep from one end to the other.
#include "report/trends.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "core/strings.hpp"
#include "io/readable.hpp"
#include "report/standings.hpp"
#include "report/wording.hpp"

namespace mazemill {
namespace {

// A swept generator's groups at one size, by the parameter's value.
using Curve = std::map<double, const GroupStatistics*>;

// The smallest size first.
std::vector<Curve> curves_along(const Series& series, const RunReport& run) {
  std::map<std::string_view, double> values;
  for (const auto& [value, spec] : series.specs) values[spec] = value;
  std::map<std::pair<std::uint64_t, int>, Curve> by_size;
  for (const GroupStatistics& group : run.groups) {
    if (const auto found = values.find(group.generator); found != values.end() && group.size)
      by_size[{group.size->cells(), group.size->width}][found->second] = &group;
  }
  std::vector<Curve> curves;
  for (const auto& [size, curve] : by_size) {
    if (curve.size() == series.specs.size()) curves.push_back(curve);
  }
  return curves;
}

std::string along(const Series& series, const RunReport& run, const Curve& curve) {
  const GroupStatistics& first = *curve.begin()->second;
  std::vector<std::string_view> pieces = split(run.generators.at(first.generator).label, ':');
  std::erase_if(pieces,
                [&](std::string_view piece) { return piece.starts_with(series.parameter + '='); });
  return fmt::format("As {} goes from {} to {} on {} at {}", series.parameter, curve.begin()->first,
                     curve.rbegin()->first, fmt::join(pieces, ":"),
                     name_of(first.size.value_or(Size{})));
}

double share_with_path(const GroupStatistics* group) {
  return 1 - static_cast<double>(group->without_path) / static_cast<double>(group->queries);
}

// Noise makes curves cross where both are flat, so this is the crossing with the most room between
// them on both sides.
std::optional<double> crossing(const Curve& one, const Curve& other) {
  std::vector<Sample> gaps;
  double after = 0;
  for (const auto& [value, group] : one) {
    gaps.push_back({value, share_with_path(other.at(value)) - share_with_path(group)});
    after += gaps.back().y;
  }
  std::optional<double> found;
  double before = 0;
  double most_room = 0.1;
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

// A solver's median time along a curve.
struct Course {
  double change;  // the last over the first
  std::string text;
};

std::optional<Course> course_of(const SolverStatistics& solver, const Series& series,
                                const Curve& curve) {
  std::vector<Sample> times;
  for (const auto& [value, group] : curve) {
    const SolverStatistics* found = group->find(solver.solver);
    if (found == nullptr || found->count(Status::solved) < fewest_pairs ||
        is_partial(*found, *group))
      return std::nullopt;
    times.push_back({value, std::max(found->time_ns.median(), 1.0)});
  }
  std::string text = fmt::format("from {} to {} for {}", readable_time(times.front().y),
                                 readable_time(times.back().y), solver.label);
  if (const Sample peak = std::ranges::max(times, {}, &Sample::y);
      peak.y > 1.2 * std::max(times.front().y, times.back().y))
    text +=
        fmt::format(" (by way of {} at {}={})", readable_time(peak.y), series.parameter, peak.x);
  return Course{times.back().y / times.front().y, text};
}

// Over the groups in which two solvers solved as many queries.
struct Sums {
  double time_ns = 0;
  double stretch = 0;
  double with_stretch = 0;

  void add(const SolverStatistics& solver) {
    time_ns += solver.time_ns.mean() * static_cast<double>(solver.count(Status::solved));
    stretch += solver.stretch.mean() * static_cast<double>(solver.stretch.count());
    with_stretch += static_cast<double>(solver.stretch.count());
  }
  double mean_stretch() const { return stretch / std::max(with_stretch, 1.0); }
};

}  // namespace

std::vector<Growth> growths_of(const RunReport& run) {
  struct Sweep {
    std::vector<Sample> samples;
    std::uint64_t failed = 0;
    bool is_firm = true;
  };
  std::map<std::pair<std::string, std::string>, Sweep> sweeps;
  for (const GroupStatistics& group : run.groups) {
    if (group.generator.empty() || !group.size) continue;
    for (const SolverStatistics& solver : group.solvers) {
      Sweep& sweep = sweeps[{group.generator, solver.solver}];
      sweep.failed += solver.failed();
      if (solver.time_ns.count() == 0) continue;
      sweep.is_firm &= solver.count(Status::solved) >= fewest_pairs;
      sweep.samples.push_back(
          {static_cast<double>(group.size->cells()), std::max(solver.time_ns.median(), 1.0)});
    }
  }
  std::vector<Growth> growths;
  for (const auto& [names, sweep] : sweeps) {
    const auto exponent = growth_exponent(sweep.samples);
    if (!exponent) continue;
    const auto [smallest, largest] = std::ranges::minmax(sweep.samples, {}, &Sample::x);
    if (largest.x >= 2 * smallest.x)
      growths.push_back({names.first, names.second, *exponent, sweep.failed, sweep.is_firm});
  }
  return growths;
}

std::string trend_with_size(const RunReport& run) {
  std::vector<Growth> growths = growths_of(run);
  std::erase_if(growths, [](const Growth& growth) { return !growth.is_firm; });
  if (growths.empty()) return {};
  std::ranges::stable_sort(growths, {}, &Growth::exponent);
  const auto spell = [&](const Growth& growth) {
    return fmt::format(
        "{:.2f} for {}{}", growth.exponent,
        with_failures(run.solvers.at(growth.solver).label, growth.failed),
        run.generators.size() > 1 ? " on " + run.generators.at(growth.generator).label : "");
  };
  const std::string opening = "Median time grows as cells^k, where k ";
  if (growths.size() == 1) return opening + "is " + spell(growths.front());
  if (growths.back().exponent - growths.front().exponent < 0.005)
    return fmt::format("{}is {:.2f} throughout", opening, growths.front().exponent);
  const std::string range =
      fmt::format("from {} to {}", spell(growths.front()), spell(growths.back()));
  if (growths.size() < 5) return opening + "runs " + range;
  return fmt::format("{}is typically {:.2f}, and runs {}", opening,
                     growths[growths.size() / 2].exponent, range);
}

std::string trend_of_swept_solver(const RunReport& run) {
  const std::optional<Series> series = longest_series(run.solvers);
  if (!series) return {};
  const auto& [low, low_spec] = *series->specs.begin();
  const auto& [high, high_spec] = *series->specs.rbegin();
  Sums first;
  Sums last;
  std::size_t groups = 0;
  for (const GroupStatistics& group : run.groups) {
    const SolverStatistics* at_low = group.find(low_spec);
    const SolverStatistics* at_high = group.find(high_spec);
    if (at_low == nullptr || at_high == nullptr ||
        at_low->count(Status::solved) != at_high->count(Status::solved))
      continue;
    ++groups;
    if (at_low->count(Status::solved) == 0) continue;
    first.add(*at_low);
    last.add(*at_high);
  }
  if (first.time_ns == 0) return {};
  std::string text =
      fmt::format("As {} goes from {} to {}, the total time of {} goes from {} to {}",
                  series->parameter, low, high,
                  phrase({run.solvers.at(low_spec).algorithm,
                          groups < run.groups.size() ? in_groups(groups, run.groups.size()) : ""}),
                  readable_time(first.time_ns), readable_time(last.time_ns));
  if (std::max(first.mean_stretch(), last.mean_stretch()) < unseen_stretch) return text;
  return fmt::format("{}, and its mean stretch from {} to {}", text,
                     readable_stretch(first.mean_stretch()), readable_stretch(last.mean_stretch()));
}

std::string trend_of_paths(const RunReport& run) {
  const std::optional<Series> series = longest_series(run.generators);
  const std::vector<Curve> curves = series ? curves_along(*series, run) : std::vector<Curve>();
  if (curves.empty()) return {};
  const Curve& largest = curves.back();
  const double first = share_with_path(largest.begin()->second);
  const double last = share_with_path(largest.rbegin()->second);
  if (std::abs(last - first) < 0.1 || largest.begin()->second->queries < fewest_pairs) return {};
  std::string text = fmt::format("{}, the share of mazes with a path {} from {} to {}",
                                 along(*series, run, largest), last > first ? "rises" : "falls",
                                 percent(first), percent(last));
  if (const auto value = curves.size() > 1 ? crossing(curves.end()[-2], largest) : std::nullopt)
    text += fmt::format(", and the curves of the two largest sizes cross at {}={:.3g}",
                        series->parameter, *value);
  return text;
}

std::string trend_of_swept_generator(const RunReport& run) {
  const std::optional<Series> series = longest_series(run.generators);
  const std::vector<Curve> curves = series ? curves_along(*series, run) : std::vector<Curve>();
  if (curves.empty()) return {};
  std::vector<Course> courses;
  for (const SolverStatistics& solver : curves.back().begin()->second->solvers) {
    if (const std::optional<Course> course = course_of(solver, *series, curves.back()))
      courses.push_back(*course);
  }
  if (courses.empty()) return {};
  // The others lie between these two.
  const auto [falling, rising] = std::ranges::minmax_element(courses, {}, &Course::change);
  return fmt::format("{}, the median time goes {}{}", along(*series, run, curves.back()),
                     falling->text, falling == rising ? "" : ", and " + rising->text);
}

}  // namespace mazemill
