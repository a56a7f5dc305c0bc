// Ranks a group's solvers, and takes those whose intervals meet the best one's to be level with it.
#include "report/standings.hpp"

#include <algorithm>
#include <cmath>

namespace mazemill {
namespace {

using Rank = Standing::Rank;

std::optional<Rank> rank_by_time(const SummaryLine& line) {
  if (!line.speedup) return std::nullopt;
  const double value = line.speedup->value;
  const Interval interval = line.speedup->interval.value_or(Interval{value, value});
  return Rank{&line.solver, 1 / value, {1 / interval.high, 1 / interval.low}};
}

// Two means are apart at 95% if their intervals of 84% do not meet, and a difference of 2% is no
// lead. The counts of a few mazes are taken as facts about those alone.
std::optional<Rank> rank_by_count(const SummaryLine& line, Measure measure) {
  const SolverStatistics& solver = line.solver;
  const Distribution& counts = measure == Measure::expanded   ? solver.expanded
                               : measure == Measure::frontier ? solver.peak_frontier
                                                              : solver.path_length;
  if (counts.count() == 0 || (measure != Measure::length && line.counts_raster_tiles()))
    return std::nullopt;
  const std::uint64_t solved = solver.count(Status::solved);
  const double error =
      solved < fewest_pairs ? 0 : std::sqrt(counts.variance() / static_cast<double>(solved));
  const double mean = std::max(counts.mean(), 1.0);
  const double margin = std::max(1.41 * error, 0.01 * mean);
  return Rank{&solver, mean, {mean - margin, mean + margin}};
}

std::optional<Standing> standing_in(const RunReport& run, std::size_t index, Measure measure) {
  const GroupStatistics& group = run.groups[index];
  const std::vector<SummaryLine> lines = lines_within(run, index);
  std::vector<Rank> ranks;
  std::uint64_t most_solved = 0;
  for (const SummaryLine& line : lines) {
    most_solved = std::max(most_solved, line.solver.count(Status::solved));
    if (const auto rank =
            measure == Measure::time ? rank_by_time(line) : rank_by_count(line, measure))
      ranks.push_back(*rank);
  }
  std::ranges::stable_sort(ranks, {}, &Rank::value);
  // One that left the hardest queries out must not win by that.
  ranks.erase(ranks.begin(), std::ranges::find_if(ranks, [&](const Rank& rank) {
                return 20 * rank.solver->count(Status::solved) >= 19 * most_solved;
              }));
  if (ranks.size() < 2) return std::nullopt;

  const double reach = ranks.front().interval.high;
  const auto behind = std::ranges::stable_partition(
      ranks, [&](const Rank& rank) { return rank.interval.low <= reach; });
  Standing standing{&group, ranks, ranks.size() - behind.size()};
  for (const SummaryLine& line : lines) {
    const bool is_in_front = &line.solver == ranks[0].solver || &line.solver == ranks[1].solver;
    const bool is_doubtful =
        line.judgement > Judgement::baseline && line.judgement < Judgement::unclear;
    if (measure != Measure::time || !is_in_front || !is_doubtful) continue;
    standing.doubt = line.judgement;
    standing.leaders = ranks.size();
  }
  return standing;
}

}  // namespace

Contest contest_on(Measure measure, const RunReport& run) {
  Contest contest;
  for (std::size_t index = 0; index < run.groups.size(); ++index) {
    std::optional<Standing> standing = standing_in(run, index, measure);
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
  std::ranges::stable_sort(contest.leads, std::greater{},
                           [](const Lead& lead) { return lead.standings.size(); });
  return contest;
}

}  // namespace mazemill
