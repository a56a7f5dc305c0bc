// Puts a run's report together, and judges its speed-ups.
#include "report/report.hpp"

#include <algorithm>
#include <cmath>

#include "core/builtin.hpp"
#include "core/strings.hpp"
#include "maze/movement.hpp"
#include "maze/names.hpp"

namespace mazemill {
namespace {

// A change stands only if it is still clear once the machine's part has been taken out of it.
Judgement verdict_on(const Ratio& speedup, Interval machine = {1, 1}) {
  if (!speedup.interval) return Judgement::one_pass;
  const auto [low, high] = *speedup.interval;
  if (low > machine.high) return Judgement::faster;
  if (high < machine.low) return Judgement::slower;
  const double left = speedup.value / (low > 1 ? machine.high : machine.low);
  const double most_left =
      std::min(std::abs(std::log(speedup.value)) / 2, std::log(notable_change));
  const bool is_the_machines =
      (low > 1 && std::log(left) < most_left) || (high < 1 && -std::log(left) < most_left);
  return is_the_machines ? Judgement::machine : Judgement::unclear;
}

void judge_within(SummaryLine& line, Ending ending) {
  const SolverStatistics* baseline = line.group.find(line.group.baseline);
  const Figures& figures = line.solver.on(ending);
  line.speedup = figures.against_baseline.ratio();
  if (baseline == &line.solver && figures.time_ns.count() > 0) {
    line.speedup = Ratio{1, Interval{1, 1}};
    line.judgement = Judgement::baseline;
  } else if (line.speedup) {
    const bool has_enough = figures.against_baseline.queries() >= fewest_pairs;
    const Judgement verdict = has_enough ? verdict_on(*line.speedup) : Judgement::too_few;
    line.judgement = line.run.doubt_on_times(&line.solver, ending)
                         .value_or(line.run.doubt_on_times(baseline, ending).value_or(verdict));
  }
}

void judge_between(SummaryLine& line, Ending ending) {
  const Change::Figures& figures = line.change->on[ending];
  if (!figures.speedup) return;
  line.speedup = figures.speedup;
  const Judgement verdict = figures.pairs >= fewest_pairs
                                ? verdict_on(*figures.speedup, figures.machine)
                                : Judgement::too_few;
  line.judgement = line.run.doubt_on_times(&line.solver, ending)
                       .value_or(line.change->doubt_before.value_or(verdict));
}

// Shards each tell of the maps that they met.
void add_preparation(const std::vector<Preparation>& preparation,
                     std::vector<GroupStatistics>& groups) {
  std::map<std::pair<std::string_view, std::string_view>, std::map<std::uint64_t, double>> maps;
  for (const Preparation& done : preparation)
    maps[{done.source, done.solver}].emplace(done.maze, static_cast<double>(done.time_ns));
  for (GroupStatistics& group : groups) {
    for (SolverStatistics& solver : group.solvers) {
      const auto found = maps.find({group.source, solver.solver});
      if (found == maps.end()) continue;
      for (const auto& [maze, time_ns] : found->second) solver.prepare_ns.add(time_ns);
    }
  }
}

bool has_builtin(const Registry& registry, std::string_view spec) {
  const auto known =
      std::ranges::find(registry.solvers(), split(spec, ':').front(), &SolverInfo::name);
  return known != registry.solvers().end() && is_builtin(*known);
}

// For each path, the fewest of its last parts with which no other path ends.
std::map<std::string, std::string> shortest_names(const std::set<std::string>& paths) {
  const auto tails_of = [](std::string_view path) {
    while (path.size() > 1 && path.ends_with('/')) path.remove_suffix(1);
    std::vector<std::string_view> tails;
    for (std::size_t start = path.size(); start-- > 0;) {
      if (start == 0 || path[start - 1] == '/') tails.push_back(path.substr(start));
    }
    return tails;
  };
  std::map<std::string_view, int> uses;
  for (const std::string& path : paths) {
    for (const std::string_view tail : tails_of(path)) ++uses[tail];
  }
  std::map<std::string, std::string> names;
  for (const std::string& path : paths) {
    const std::vector<std::string_view> tails = tails_of(path);
    const auto own = std::ranges::find(tails, 1, [&](std::string_view tail) { return uses[tail]; });
    names[path] = own != tails.end() ? *own : path;
  }
  return names;
}

}  // namespace

RunReport::RunReport(std::string its_name, std::vector<GroupStatistics> its_groups, RunFacts facts,
                     const Registry& registry)
    : RunFacts(std::move(facts)), name(std::move(its_name)), groups(std::move(its_groups)) {
  add_preparation(preparation, groups);
  for (const GroupStatistics& group : groups) {
    if (!group.generator.empty() && !generators.contains(group.generator))
      generators[group.generator] = generator_variant(registry, group.generator);
    for (const SolverStatistics& solver : group.solvers) {
      if (solvers.contains(solver.solver)) continue;
      solvers[solver.solver] = is_mistaken_by(registry, solver.solver)
                                   ? as_written(solver.solver)
                                   : solver_variant(registry, solver.solver);
      solvers[solver.solver].is_builtin = ran_builtin(registry, solver.solver);
    }
  }
}

const ProgramFigures* RunReport::program(std::string_view solver) const {
  const auto found = std::ranges::find(programs, solver, &ProgramFigures::solver);
  return found == programs.end() ? nullptr : &*found;
}

std::optional<Judgement> RunReport::doubt_on_times(const SolverStatistics* solver,
                                                   Ending ending) const {
  if (solver == nullptr || solver->on(ending).time_ns.count() == 0) return std::nullopt;
  const double median_ns = solver->on(ending).time_ns.median();
  if (const ProgramFigures* figures = program(solver->solver)) {
    if (figures->seems_to_use_wrong_unit()) return Judgement::wrong_unit;
    // A maze with one query takes two round trips, which are then over half of the time.
    constexpr double fewest_round_trips = 4;
    if (figures->timed_by_round_trip > figures->timed_by_itself &&
        median_ns <
            fewest_round_trips * static_cast<double>(figures->empty_round_trip_ns.value_or(0)))
      return Judgement::mostly_round_trip;
  }
  // Reading the clock would be over a tenth of the time, and no clock costs much less than this.
  constexpr double least_clock_cost_ns = 20;
  constexpr double fewest_clock_costs = 10;
  if (median_ns < fewest_clock_costs * std::max(clock_cost_ns, least_clock_cost_ns))
    return Judgement::near_clock;
  return std::nullopt;
}

bool RunReport::counts_raster_tiles(const GroupStatistics& group, std::string_view solver) const {
  const ProgramFigures* figures = program(solver);
  return figures != nullptr && figures->expanded_counts_raster_tiles && group.kind != Kind::tiles;
}

bool RunReport::is_mistaken_by(const Registry& registry, std::string_view solver) const {
  return std::ranges::count(namesakes, solver) > 0 && has_builtin(registry, solver);
}

bool RunReport::ran_builtin(const Registry& registry, std::string_view solver) const {
  return std::ranges::count(namesakes, solver) == 0 && has_builtin(registry, solver);
}

Variants variants_in(const Report& report, Variants RunReport::*owners) {
  Variants all;
  for (const RunReport& run : report) all.insert((run.*owners).begin(), (run.*owners).end());
  label_variants(all);
  return all;
}

void label_all(Report& report) {
  const Variants generators = variants_in(report, &RunReport::generators);
  const Variants solvers = variants_in(report, &RunReport::solvers);
  std::set<std::string> names;
  for (const RunReport& run : report) names.insert(run.name);
  const auto run_labels = shortest_names(names);
  for (RunReport& run : report) {
    run.label = run_labels.at(run.name);
    for (auto& [spec, variant] : run.generators) variant.label = generators.at(spec).label;
    for (auto& [spec, variant] : run.solvers) variant.label = solvers.at(spec).label;
    std::set<std::string> sources;
    for (const GroupStatistics& group : run.groups) sources.insert(group.source);
    const auto files = shortest_names(sources);
    for (GroupStatistics& group : run.groups) {
      group.family = files.at(group.source);
      if (!group.generator.empty())
        group.family += (group.family.empty() ? "" : ": ") + generators.at(group.generator).label;
      group.title = group.family;
      if (group.size) group.title += (group.title.empty() ? "" : " ") + name_of(*group.size);
      group.title += title_suffix(group.movement);
      for (SolverStatistics& solver : group.solvers) solver.label = solvers.at(solver.solver).label;
    }
  }
}

std::vector<SummaryLine> lines_of(const RunReport& run, const GroupStatistics& group,
                                  Ending ending) {
  std::vector<SummaryLine> lines;
  for (const SolverStatistics& solver : group.solvers) {
    const auto change = run.changes.find({&group - run.groups.data(), solver.solver});
    SummaryLine line{run, group, solver, change == run.changes.end() ? nullptr : &change->second};
    line.is_against_first_run() ? judge_between(line, ending) : judge_within(line, ending);
    lines.push_back(line);
  }
  return lines;
}

}  // namespace mazemill
