// Puts a run's report together, and judges its speed-ups.
#include "report/report.hpp"

#include <algorithm>
#include <array>
#include "core/builtin.hpp"
#include "core/strings.hpp"

namespace mazemill {
namespace {

bool is_near_clock(const SolverStatistics* solver, double clock_cost_ns) {
  return solver != nullptr && solver->time_ns.count() > 0 &&
         solver->time_ns.median() < 10 * std::max(clock_cost_ns, 20.0);
}

Judgement judge(const SummaryLine& line) {
  if (!line.speedup) return Judgement::no_pairs;
  const bool within_run = line.change == nullptr;
  if (within_run && line.solver.solver == line.group.baseline) return Judgement::baseline;
  const SolverStatistics* baseline = within_run ? line.group.find(line.group.baseline) : nullptr;
  for (const SolverStatistics* solver : {&line.solver, baseline}) {
    if (const std::optional<Judgement> doubt = line.run.doubt_on_program(solver)) return *doubt;
    if (is_near_clock(solver, line.run.clock_cost_ns)) return Judgement::near_clock;
  }
  if (!within_run && line.change->doubt_before) return *line.change->doubt_before;
  const std::uint64_t pairs =
      within_run ? line.solver.against_baseline.pairs_per_pass() : line.change->paired;
  if (pairs < fewest_pairs) return Judgement::too_few;
  if (!line.speedup->interval) return Judgement::one_pass;
  if (line.speedup->interval->low > 1) return Judgement::faster;
  return line.speedup->interval->high < 1 ? Judgement::slower : Judgement::unclear;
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

std::vector<SummaryLine> lines_with(const RunReport& run, std::size_t group,
                                    const Changes& changes) {
  const GroupStatistics& statistics = run.groups[group];
  std::vector<SummaryLine> lines;
  for (const SolverStatistics& solver : statistics.solvers) {
    SummaryLine line{run, statistics, solver, nullptr, solver.against_baseline.speedup(), {}};
    if (const auto change = changes.find({group, lines.size()}); change != changes.end()) {
      line.change = &change->second;
      line.speedup = change->second.speedup;
    } else if (solver.solver == statistics.baseline && solver.time_ns.count() > 0) {
      line.speedup = Ratio{1, Interval{1, 1}};
    }
    line.judgement = judge(line);
    lines.push_back(line);
  }
  return lines;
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
    }
  }
  label_variants(generators);
  label_variants(solvers);
  for (GroupStatistics& group : groups) {
    for (SolverStatistics& solver : group.solvers) solver.label = solvers.at(solver.solver).label;
  }
}

const ProgramFigures* RunReport::program(std::string_view solver) const {
  const auto found = std::ranges::find(programs, solver, &ProgramFigures::solver);
  return found == programs.end() ? nullptr : &*found;
}

std::optional<Judgement> RunReport::doubt_on_program(const SolverStatistics* solver) const {
  const ProgramFigures* figures = solver != nullptr ? program(solver->solver) : nullptr;
  if (figures == nullptr || solver->time_ns.count() == 0) return std::nullopt;
  if (figures->seems_to_use_wrong_unit()) return Judgement::wrong_unit;
  // A maze with one query takes two round trips, which are then over half of the time.
  if (figures->timed_by_round_trip > figures->timed_by_itself &&
      solver->time_ns.median() < 4 * static_cast<double>(figures->empty_round_trip_ns.value_or(0)))
    return Judgement::mostly_round_trip;
  return std::nullopt;
}

bool RunReport::counts_raster_tiles(const GroupStatistics& group,
                                    const SolverStatistics& solver) const {
  const ProgramFigures* figures = program(solver.solver);
  return figures != nullptr && figures->expanded_counts_raster_tiles && group.kind != Kind::tiles &&
         solver.expanded.count() > 0;
}

bool RunReport::is_mistaken_by(const Registry& registry, std::string_view solver) const {
  const auto known =
      std::ranges::find(registry.solvers(), split(solver, ':').front(), &SolverInfo::name);
  return std::ranges::count(namesakes, solver) > 0 && known != registry.solvers().end() &&
         is_builtin(*known);
}

bool RunReport::is_perfect(const GroupStatistics& group) const {
  return !group.generator.empty() && generators.at(group.generator).is_perfect;
}

Variants variants_in(const Report& report, Variants RunReport::*owners) {
  Variants all;
  for (const RunReport& run : report) all.insert((run.*owners).begin(), (run.*owners).end());
  return all;
}

std::vector<SummaryLine> lines_of(const RunReport& run, std::size_t group) {
  return lines_with(run, group, run.changes);
}

std::vector<SummaryLine> lines_within(const RunReport& run, std::size_t group) {
  return lines_with(run, group, {});
}

std::string_view name_of(Judgement judgement) {
  constexpr std::array<std::string_view, 10> names{
      "baseline", "no pairs", "too few", "near clock", "round trip",
      "check ns", "one pass", "unclear", "faster",     "slower"};
  return names[static_cast<std::size_t>(judgement)];
}

}  // namespace mazemill
