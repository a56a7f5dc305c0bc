// Adds a run's groups up, solver by solver.
#include "report/totals.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <set>

#include "core/strings.hpp"
#include "io/readable.hpp"
#include "maze/movement.hpp"
#include "report/wording.hpp"

namespace mazemill {
namespace {

using Figure = std::optional<double> SolverTotal::*;

// One figure's weighted mean, and the groups that are in it.
struct MeanOfGroups {
  double sum = 0;
  double weight = 0;
  std::size_t groups = 0;
};

bool is_held_against_first_run(const RunReport& run) {
  return std::ranges::any_of(run.changes,
                             [](const auto& one) { return !one.second.against.empty(); });
}

constexpr std::array<Figure, 6> figures{&SolverTotal::time_ns,       &SolverTotal::cost,
                                        &SolverTotal::stretch,       &SolverTotal::expanded,
                                        &SolverTotal::peak_frontier, &SolverTotal::speedup};

// A line's value for each of those figures; NaN for one that it lacks. The speed-up is a logarithm.
std::array<double, figures.size()> values_of(const SummaryLine& line, bool is_between_runs) {
  const auto mean = [](const auto& values) { return values.count() > 0 ? values.mean() : NAN; };
  const SolverStatistics& solver = line.solver;
  const bool has_speedup = line.speedup && line.is_against_first_run() == is_between_runs;
  return {mean(solver.time_ns),
          mean(solver.path_cost),
          mean(solver.stretch),
          line.counts_raster_tiles() || !solver.has_all_of(solver.expanded)
              ? NAN
              : solver.expanded.mean(),
          solver.has_all_of(solver.peak_frontier) ? solver.peak_frontier.mean() : NAN,
          has_speedup ? std::log(line.speedup.value_or(Ratio()).value) : NAN};
}

struct Tally {
  SolverTotal total;
  std::array<MeanOfGroups, figures.size()> means = {};

  void add_counts(const SolverStatistics& solver) {
    total.solved += solver.count(Status::solved);
    total.failed += solver.failed();
    total.worst_stretch = std::max(total.worst_stretch, solver.worst_stretch);
    if (const Moments& maps = solver.prepare_ns; maps.count() > 0)
      total.prepare_ns =
          total.prepare_ns.value_or(0) + maps.mean() * static_cast<double>(maps.count());
  }

  void add_figure(std::size_t figure, double value, const SolverStatistics& solver) {
    const bool is_speedup = figures[figure] == &SolverTotal::speedup;
    const double weight = is_speedup ? 1 : static_cast<double>(solver.count(Status::solved));
    means[figure].sum += weight * value;
    means[figure].weight += weight;
    ++means[figure].groups;
  }

  SolverTotal finish(
      const std::array<std::set<const GroupStatistics*>, figures.size()>& groups_with) {
    for (std::size_t i = 0; i < figures.size(); ++i) {
      if (means[i].weight > 0 && means[i].groups == groups_with[i].size())
        total.*figures[i] = means[i].sum / means[i].weight;
    }
    if (total.speedup) total.speedup = std::exp(*total.speedup);
    return total;
  }
};

std::vector<SolverTotal> totals_with(const Movement& movement, const RunReport& run) {
  const bool is_between_runs = is_held_against_first_run(run);
  std::vector<Tally> tallies;
  std::map<std::string_view, std::size_t> positions;
  std::array<std::set<const GroupStatistics*>, figures.size()> groups_with;
  for (const GroupStatistics& group : run.groups) {
    if (group.movement != movement) continue;
    for (const SummaryLine& line : lines_of(run, group)) {
      const auto [found, is_new] = positions.try_emplace(line.solver.solver, tallies.size());
      if (is_new) tallies.push_back({{line.solver.solver, movement}});
      Tally& tally = tallies[found->second];
      tally.add_counts(line.solver);
      tally.total.has_costs |= group.has_costs();
      if (line.is_against_first_run()) tally.total.against = line.change->against;
      if (!is_between_runs) tally.total.against = group.baseline;
      if (group.is_partial(line.solver)) continue;
      const std::array values = values_of(line, is_between_runs);
      for (std::size_t i = 0; i < figures.size(); ++i) {
        if (std::isnan(values[i])) continue;
        tally.add_figure(i, values[i], line.solver);
        groups_with[i].insert(&group);
      }
    }
  }
  std::vector<SolverTotal> totals(tallies.size());
  std::ranges::transform(tallies, totals.begin(),
                         [&](Tally& one) { return one.finish(groups_with); });
  return totals;
}

std::set<Movement> movements_in(const RunReport& run) {
  std::set<Movement> movements;
  for (const GroupStatistics& group : run.groups) movements.insert(group.movement);
  return movements;
}

std::string title_of_totals(const Movement& movement, const RunReport& run,
                            const RunReport& first) {
  const std::size_t groups = std::ranges::count(run.groups, movement, &GroupStatistics::movement);
  const std::string title =
      groups == 1
          ? std::ranges::find(run.groups, movement, &GroupStatistics::movement)->title
          : fmt::format("{} groups together{}", with_commas(groups), title_suffix(movement));
  return run.prefix() + title + (is_held_against_first_run(run) ? ", against " + first.label : "");
}

Sentences totals_row(const SolverTotal& total, const RunReport& run) {
  const auto spell = [](std::optional<double> value, auto how) {
    return value ? how(*value) : "-";
  };
  return {run.solvers.at(total.solver).label,
          with_commas(total.solved),
          total.failed > 0 ? with_commas(total.failed) : "",
          total.has_costs || run.solvers.size() == 1 ? spell(total.cost, readable_number) : "",
          spell(total.stretch, readable_stretch),
          total.worst_stretch > 0 ? readable_stretch(total.worst_stretch) : "-",
          spell(total.expanded, readable_number),
          spell(total.peak_frontier, readable_number),
          total.time_ns ? readable_time(total.total_ns()) : "-",
          total.prepare_ns ? readable_time(*total.prepare_ns) : "",
          total.speedup ? readable_ratio({*total.speedup}) : "-"};
}

// Why a reader who divides two total times would not come to the speed-up; empty if they would.
std::string_view disagreement(const SolverTotal& total,
                              const std::vector<SolverTotal>& references) {
  const auto other = std::ranges::find_if(references, [&](const SolverTotal& one) {
    return one.solver == total.against && one.movement == total.movement;
  });
  if (other == references.end() || !other->time_ns || !total.time_ns || !total.speedup) return {};
  const bool is_seen = readable_time(total.total_ns()) != readable_time(other->total_ns()) &&
                       readable_ratio({*total.speedup}) != "1.00x";
  if (!is_seen || (total.total_ns() < other->total_ns()) == (*total.speedup > 1)) return {};
  return total.solved == other->solved
             ? "a total is mostly the slowest queries, while a speed-up counts all alike"
             : "the totals are of different queries, while a speed-up is of pairs";
}

}  // namespace

std::vector<SolverTotal> totals_of(const RunReport& run) {
  std::vector<SolverTotal> totals;
  for (const Movement& movement : movements_in(run))
    std::ranges::move(totals_with(movement, run), std::back_inserter(totals));
  return totals;
}

Table totals_table(const Report& report, bool always) {
  Table table{{{"solver", true},
               {"solved"},
               {"failed"},
               {"cost"},
               {"stretch"},
               {"worst"},
               {"expanded"},
               {"frontier"},
               {"total time"},
               {"preparing"},
               {"speed-up"}}};
  const std::vector<SolverTotal> firsts = totals_of(report.front());
  std::map<std::string_view, Sentences> at_odds;
  Sentences partial;
  for (const RunReport& run : report) {
    const std::string in_run = run.name.empty() ? "" : "in " + run.label;
    for (const Movement& movement : movements_in(run)) {
      if (std::ranges::count(run.groups, movement, &GroupStatistics::movement) < 2 - int{always})
        continue;
      const std::vector<SolverTotal> totals = totals_with(movement, run);
      const std::vector<SolverTotal>& references = is_held_against_first_run(run) ? firsts : totals;
      Table::Section& section = table.sections.emplace_back();
      section.title = title_of_totals(movement, run, report.front());
      for (const SolverTotal& total : totals) {
        const std::string who =
            phrase({section.rows.emplace_back(totals_row(total, run)).front(), in_run});
        if (total.solved > 0 && !total.time_ns) partial.push_back(who);
        at_odds[disagreement(total, references)].push_back(who);
      }
    }
  }
  at_odds.erase("");
  if (!partial.empty())
    table.notes.push_back(fmt::format(
        "No totals are given for {}, since they would leave out queries that others solved.",
        listed(partial, 4)));
  for (const auto& [why, solvers] : at_odds)
    table.notes.push_back(
        fmt::format("The total time and the speed-up of {} point opposite ways, because {}.",
                    listed(solvers), why));
  table.drop_blank_columns();
  return table;
}

std::optional<double> payback(const SolverStatistics& solver, const SolverStatistics& other) {
  for (const SolverStatistics* one : {&solver, &other}) {
    if (one->prepare_ns.count() == 0 || one->time_ns.count() == 0) return std::nullopt;
  }
  const double saved = other.time_ns.mean() - solver.time_ns.mean();
  if (saved <= 0) return std::numeric_limits<double>::infinity();
  return std::max(std::ceil((solver.prepare_ns.mean() - other.prepare_ns.mean()) / saved), 0.0);
}

}  // namespace mazemill
