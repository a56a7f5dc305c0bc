// Ranks a group's solvers, and takes those whose intervals meet the best one's to be level with it.
#include "report/standings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "report/wording.hpp"

namespace mazemill {
namespace {

using Rank = Standing::Rank;

// Two means are apart at 95% if their intervals of 84% do not meet, and a difference of 2% is no
// lead. The counts of a few mazes are taken as facts about those alone.
Rank rank_by_count(const SolverStatistics& solver, const Distribution& counts) {
  const std::uint64_t solved = solver.count(Status::solved);
  const double error =
      solved < fewest_pairs ? 0 : std::sqrt(counts.variance() / static_cast<double>(solved));
  const double mean = std::max(counts.mean(), 1.0);
  const double margin = std::max(1.41 * error, 0.01 * mean);
  return {&solver, mean, {mean - margin, mean + margin}};
}

Standing standing_of(const GroupStatistics& group, std::vector<Rank> ranks) {
  std::ranges::stable_sort(ranks, {}, &Rank::value);
  std::size_t leaders = ranks.size();
  while (leaders > 1 && ranks[leaders - 1].interval.low > ranks.front().interval.high) --leaders;
  return {&group, std::move(ranks), leaders};
}

std::optional<Standing> standing_in_counts(const RunReport& run, const GroupStatistics& group,
                                           Measure measure) {
  const auto counts_tiles = [&](const SolverStatistics& solver) {
    return measure != Measure::length && run.counts_raster_tiles(group, solver);
  };
  // Cells and a raster's tiles cannot be compared, so those that count cells come first.
  const bool is_in_tiles = std::ranges::count_if(group.solvers, std::not_fn(counts_tiles)) < 2;
  std::vector<Rank> ranks;
  for (const SolverStatistics& solver : group.solvers) {
    const Distribution& counts = measure == Measure::expanded   ? solver.expanded
                                 : measure == Measure::frontier ? solver.peak_frontier
                                                                : solver.path_length;
    if (counts.count() > 0 && counts_tiles(solver) == is_in_tiles && !is_partial(solver, group))
      ranks.push_back(rank_by_count(solver, counts));
  }
  return ranks.size() < 2 ? std::nullopt : std::optional(standing_of(group, ranks));
}

std::string too_few_solved(const SolverStatistics& solver) {
  return fmt::format("{} solved too few of the queries", solver.label);
}

std::string doubt_on_times(const Standing& standing, const std::vector<SummaryLine>& lines) {
  for (const SummaryLine& line : lines) {
    const bool is_in_front =
        &line.solver == standing.ranks[0].solver || &line.solver == standing.ranks[1].solver;
    if (is_in_front && line.judgement > Judgement::baseline && line.judgement < Judgement::unclear)
      return std::string(reason_for_no_winner(line.judgement));
  }
  return {};
}

// Times are paired, so a solver that left queries out can be seen to lose. It must not win.
std::optional<Standing> standing_in_time(const RunReport& run, std::size_t index) {
  const GroupStatistics& group = run.groups[index];
  const std::vector<SummaryLine> lines = lines_within(run, index);
  const auto is_whole = [&](const SolverStatistics& solver) { return !is_partial(solver, group); };
  if (const SolverStatistics& baseline = *group.find(group.baseline);
      !is_whole(baseline) && std::ranges::count_if(group.solvers, is_whole) > 1)
    return Standing{&group, {}, 0, too_few_solved(baseline) + " to be the baseline"};

  std::vector<Rank> ranks;
  for (const SummaryLine& line : lines) {
    if (!line.speedup) continue;
    const double value = line.speedup->value;
    const Interval interval = line.speedup->interval.value_or(Interval{value, value});
    ranks.push_back({&line.solver, 1 / value, {1 / interval.high, 1 / interval.low}});
  }
  if (ranks.size() < 2) return std::nullopt;
  for (;;) {
    Standing standing = standing_of(group, ranks);
    const auto leaders = std::span(standing.ranks).first(standing.leaders);
    const auto partial =
        std::ranges::find_if(leaders, [&](const Rank& rank) { return !is_whole(*rank.solver); });
    if (partial != leaders.end() && ranks.size() > 2) {
      std::erase_if(ranks, [&](const Rank& rank) { return rank.solver == partial->solver; });
      continue;
    }
    standing.doubt = partial != leaders.end() ? too_few_solved(*partial->solver)
                                              : doubt_on_times(standing, lines);
    if (!standing.doubt.empty()) standing.leaders = ranks.size();
    return standing;
  }
}

}  // namespace

bool is_partial(const SolverStatistics& solver, const GroupStatistics& group) {
  return std::ranges::any_of(group.solvers, [&](const SolverStatistics& other) {
    return 20 * solver.count(Status::solved) < 19 * other.count(Status::solved);
  });
}

bool differ_in_work(const SolverStatistics& one, const SolverStatistics& other) {
  const Interval first = rank_by_count(one, one.expanded).interval;
  const Interval second = rank_by_count(other, other.expanded).interval;
  return first.low > second.high || second.low > first.high;
}

Contest contest_on(Measure measure, const RunReport& run) {
  Contest contest;
  for (std::size_t index = 0; index < run.groups.size(); ++index) {
    std::optional<Standing> standing = measure == Measure::time
                                           ? standing_in_time(run, index)
                                           : standing_in_counts(run, run.groups[index], measure);
    if (!standing) continue;
    ++contest.groups;
    if (!standing->is_decided()) {
      contest.undecided.push_back(std::move(*standing));
      continue;
    }
    const auto leaders = std::span(standing->ranks).first(standing->leaders);
    std::vector<std::string> names;
    for (const SolverStatistics& solver : standing->group->solvers) {
      if (std::ranges::count(leaders, &solver, &Rank::solver) > 0) names.push_back(solver.solver);
    }
    auto lead = std::ranges::find(contest.leads, names, &Lead::solvers);
    if (lead == contest.leads.end()) lead = contest.leads.insert(lead, {names, {}});
    lead->standings.push_back(std::move(*standing));
  }
  // Of two with as many groups, the clearer comes first.
  std::ranges::stable_sort(contest.leads, std::greater{}, [](const Lead& lead) {
    return std::pair(lead.standings.size(), -std::ssize(lead.solvers));
  });
  return contest;
}

}  // namespace mazemill
