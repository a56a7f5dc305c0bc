// Adds a run's groups up, solver by solver.
#include "report/totals.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/strings.hpp"
#include "io/readable.hpp"
#include "report/wording.hpp"

namespace mazemill {
namespace {

class MeanOfMeans {
 public:
  void add(const auto& values) {
    if (values.count() == 0) return;
    sum_ += values.mean() * static_cast<double>(values.count());
    count_ += values.count();
  }
  std::optional<double> mean() const {
    return count_ > 0 ? std::optional(sum_ / static_cast<double>(count_)) : std::nullopt;
  }

 private:
  double sum_ = 0;
  std::uint64_t count_ = 0;
};

struct Tally {
  SolverTotal total;
  MeanOfMeans expanded = {};
  MeanOfMeans peak_frontier = {};
  MeanOfMeans stretch = {};
  Moments log_speedups = {};

  void add(const SummaryLine& line) {
    const SolverStatistics& solver = line.solver;
    const std::uint64_t solved = solver.count(Status::solved);
    total.solved += solved;
    total.failed += solver.failed();
    if (solved > 0) total.time_ns += solver.time_ns.mean() * static_cast<double>(solved);
    if (const Moments& maps = solver.prepare_ns; maps.count() > 0)
      total.prepare_ns =
          total.prepare_ns.value_or(0) + maps.mean() * static_cast<double>(maps.count());
    total.worst_stretch = std::max(total.worst_stretch, solver.worst_stretch);
    if (!line.counts_raster_tiles()) expanded.add(solver.expanded);
    peak_frontier.add(solver.peak_frontier);
    stretch.add(solver.stretch);
    if (line.speedup) log_speedups.add(std::log(line.speedup->value));
  }

  SolverTotal finish() {
    total.expanded = expanded.mean();
    total.peak_frontier = peak_frontier.mean();
    total.stretch = stretch.mean();
    if (log_speedups.count() > 0) total.speedup = std::exp(log_speedups.mean());
    return total;
  }
};

std::vector<std::string> totals_row(const SolverTotal& total, const RunReport& run) {
  const auto spell = [](std::optional<double> value, auto how) {
    return value ? how(*value) : "-";
  };
  return {run.solvers.at(total.solver).label,
          with_commas(total.solved),
          total.failed > 0 ? with_commas(total.failed) : "",
          spell(total.stretch, readable_stretch),
          total.stretch ? readable_stretch(total.worst_stretch) : "-",
          spell(total.expanded, readable_number),
          spell(total.peak_frontier, readable_number),
          total.solved > 0 ? readable_time(total.time_ns) : "-",
          total.prepare_ns ? readable_time(*total.prepare_ns) : "",
          total.speedup ? readable_ratio({*total.speedup}) : "-"};
}

}  // namespace

std::vector<SolverTotal> totals_of(const RunReport& run) {
  std::vector<Tally> tallies;
  std::map<std::pair<Moves, std::string_view>, std::size_t> positions;
  for (std::size_t group = 0; group < run.groups.size(); ++group) {
    for (const SummaryLine& line : lines_within(run, group)) {
      const auto [found, is_new] =
          positions.try_emplace({line.group.moves, line.solver.solver}, tallies.size());
      if (is_new) tallies.push_back({{line.solver.solver, line.group.moves}});
      tallies[found->second].add(line);
    }
  }
  std::vector<SolverTotal> totals(tallies.size());
  std::ranges::transform(tallies, totals.begin(), &Tally::finish);
  return totals;
}

Table totals_table(const Report& report, bool always) {
  Table table{{{"solver", true},
               {"solved"},
               {"failed"},
               {"stretch"},
               {"worst"},
               {"expanded"},
               {"frontier"},
               {"total time"},
               {"preparing"},
               {"speed-up"}}};
  for (const RunReport& run : report) {
    const std::vector<SolverTotal> totals = totals_of(run);
    for (const Moves moves : {Moves::four, Moves::eight}) {
      const std::size_t groups = std::ranges::count(run.groups, moves, &GroupStatistics::moves);
      if (groups == 0 || (groups == 1 && !always)) continue;
      Table::Section& section = table.sections.emplace_back();
      section.title =
          run.prefix() +
          (groups == 1 ? std::ranges::find(run.groups, moves, &GroupStatistics::moves)->title()
                       : fmt::format("{} groups together{}", with_commas(groups),
                                     moves == Moves::eight ? ", 8 moves" : ""));
      for (const SolverTotal& total : totals) {
        if (total.moves == moves) section.rows.push_back(totals_row(total, run));
      }
    }
  }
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
