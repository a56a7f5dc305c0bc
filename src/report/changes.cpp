// Gathers a later run's verdicts, solver by solver.
#include "report/changes.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "core/strings.hpp"
#include "report/causes.hpp"

namespace mazemill {
namespace {

using Lines = std::vector<SummaryLine>;

double factor_of(const SummaryLine& line) {
  return std::max(line.speedup->value, 1 / line.speedup->value);
}

// "2.0 times as fast in both groups"; empty if no group has that verdict.
std::string verdicts_of(const Lines& lines, Judgement verdict) {
  std::vector<double> factors;
  for (const SummaryLine& line : lines) {
    if (line.judgement == verdict) factors.push_back(factor_of(line));
  }
  if (factors.empty()) return {};
  const auto [least, most] = std::ranges::minmax(factors);
  return phrase({times(least, most), verdict == Judgement::faster ? "as fast" : "as slow",
                 in_groups(factors.size(), lines.size())});
}

std::string speeds_of(const std::map<std::string, Lines>& by_solver) {
  constexpr std::size_t most_clauses = 4;
  Sentences clauses;
  std::map<Judgement, Sentences> unchanged;
  for (const auto& [solver, lines] : by_solver) {
    std::uint64_t failed = 0;
    for (const SummaryLine& line : lines) failed += line.solver.failed();
    const std::string& against = lines.front().change->against;
    const std::string name = with_failures(solver, failed) +
                             (against == solver ? "" : " (new, and held against " + against + ')');
    Sentences verdicts{verdicts_of(lines, Judgement::faster),
                       verdicts_of(lines, Judgement::slower)};
    std::erase(verdicts, "");
    verdicts.empty() ? unchanged[lines.back().judgement].push_back(name)
                     : clauses.push_back(name + " is " + listed(verdicts));
  }
  if (const std::size_t all = clauses.size(); all > most_clauses) {
    clauses.resize(most_clauses - 1);
    clauses.push_back(counted(all - clauses.size(), "other") + " changed too");
  }
  for (const auto& [judgement, names] : unchanged) {
    clauses.push_back("no change is clear for " + listed(names, 3));
    if (judgement != Judgement::unclear)
      clauses.back() += fmt::format(", since {}", reason_for_no_winner(judgement));
  }
  return fmt::to_string(fmt::join(clauses, "; "));
}

std::string paths_of(const std::map<std::string, Lines>& by_solver) {
  Sentences changed;
  for (const auto& [solver, lines] : by_solver) {
    std::uint64_t paths = 0;
    std::uint64_t paired = 0;
    for (const SummaryLine& line : lines) {
      paths += line.change->changed_paths;
      paired += line.change->paired;
    }
    if (paths > 0)
      changed.push_back(
          fmt::format("{} of {} for {}", with_commas(paths), with_commas(paired), solver));
  }
  return changed.empty() ? "no path length changed" : "paths changed: " + listed(changed, 3);
}

// Work is not kept by query, so it can be compared only where the two groups are the same mazes.
std::string cause_of_change(const SummaryLine& line, const RunReport& first) {
  const auto group = std::ranges::find(first.groups, line.group.title(), &GroupStatistics::title);
  if (group == first.groups.end() || group->queries != line.change->paired ||
      line.group.queries != line.change->paired)
    return {};
  const SolverStatistics* before = group->find(line.change->against);
  if (before == nullptr || first.counts_raster_tiles(*group, *before) != line.counts_raster_tiles())
    return {};
  const std::optional<Cause> cause =
      cause_of(line.speedup->value, line.solver, *before, before->label + " before",
               line.counts_raster_tiles());
  if (!cause) return {};
  constexpr std::array causes{"the amount of work", "both the work and the cost of a step",
                              "the cost of a step"};
  return fmt::format("The largest change, that of {} on {}, comes from {} ({})", line.solver.label,
                     line.group.title(), causes[cause->kind], cause->evidence);
}

}  // namespace

Sentences changes_in(const RunReport& later, const RunReport& first) {
  std::map<std::string, Lines> by_solver;
  std::optional<SummaryLine> largest;
  for (std::size_t group = 0; group < later.groups.size(); ++group) {
    for (const SummaryLine& line : lines_of(later, group)) {
      if (line.change == nullptr) continue;
      by_solver[line.solver.solver].push_back(line);
      if (line.judgement >= Judgement::faster &&
          (!largest || factor_of(line) > factor_of(*largest)))
        largest.emplace(line);
    }
  }
  if (by_solver.empty())
    return {
        fmt::format("{} and {} have no maze with the same ends and moves, so they are not compared",
                    first.name, later.name)};
  Sentences said{fmt::format("From {} to {}, {}", first.name, later.name, speeds_of(by_solver)),
                 fmt::format("In {}, {}", later.name, paths_of(by_solver)),
                 largest ? cause_of_change(*largest, first) : ""};
  std::erase(said, "");
  return said;
}

}  // namespace mazemill
