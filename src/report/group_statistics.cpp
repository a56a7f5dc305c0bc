// Adds one query's rows to its group's statistics.
#include "report/group_statistics.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "maze/checker.hpp"

namespace mazemill {
namespace {

bool has_published_rules(const Row& row) { return row.movement() == Movement(Moves::eight); }

void count_row(const Row& row, SolverStatistics& solver) {
  ++solver.queries;
  if (!is_failure(row.status)) ++solver.with_status[static_cast<std::size_t>(row.status)];
  const bool is_comparable = has_published_rules(row) && row.status <= Status::unreachable;
  if (row.reference_cost && is_comparable) ++solver.with_reference;
  if (row.differs_from_reference()) ++solver.off_reference;
}

void merge_counts(const SolverStatistics& more, SolverStatistics& solver) {
  solver.queries += more.queries;
  std::ranges::transform(solver.with_status, more.with_status, solver.with_status.begin(),
                         std::plus());
  solver.gave_up_without_path += more.gave_up_without_path;
  solver.with_reference += more.with_reference;
  solver.off_reference += more.off_reference;
}

void count_failure(Status status, std::uint64_t position, SolverStatistics& solver) {
  if (solver.has_failed.size() <= position) solver.has_failed.resize(position + 1);
  if (!solver.has_failed[position]) ++solver.with_status[static_cast<std::size_t>(status)];
  solver.has_failed[position] = true;
}

std::optional<double> stretch_of(const Row& row) {
  std::optional<double> best = row.optimal_cost;
  if (!best && row.reference_cost && has_published_rules(row)) {
    best = row.differs_from_reference() ? row.reference_cost : row.path_cost;
    if (row.path_cost < *best) return std::nullopt;  // the path shows that the file is wrong
  }
  if (!best || (*best == 0 && row.path_cost > 0)) return std::nullopt;
  return row.path_cost == 0 ? 1 : row.path_cost / *best;
}

void measure_row(const Row& row, const Row* baseline, SolverStatistics& solver) {
  Figures& figures = row.status == Status::solved ? solver : solver.no_path;
  if (row.expanded) figures.expanded.add(*row.expanded);
  if (row.peak_frontier) figures.peak_frontier.add(*row.peak_frontier);
  figures.time_ns.add(row.time_ns);
  if (baseline != nullptr && baseline != &row && baseline->status == row.status)
    figures.against_baseline.add(row.repeat, static_cast<double>(baseline->time_ns),
                                 static_cast<double>(row.time_ns));
  if (row.status != Status::solved) return;
  solver.path_length.add(row.path_length);
  solver.path_cost.add(row.path_cost);
  solver.has_costs |= row.path_cost != static_cast<double>(row.path_length);
  if (const std::optional<double> stretch = stretch_of(row)) {
    solver.stretch.add(*stretch);
    solver.worst_stretch = std::max(solver.worst_stretch, *stretch);
  }
  for (const auto& [name, value] : row.counts) solver.counts[name].add(value);
}

void merge_figures(const Figures& more, Figures& figures) {
  figures.expanded.merge(more.expanded);
  figures.peak_frontier.merge(more.peak_frontier);
  figures.time_ns.merge(more.time_ns);
  figures.against_baseline.merge(more.against_baseline);
}

void merge_measures(const SolverStatistics& more, SolverStatistics& solver) {
  merge_figures(more, solver);
  merge_figures(more.no_path, solver.no_path);
  solver.path_length.merge(more.path_length);
  solver.path_cost.merge(more.path_cost);
  solver.has_costs |= more.has_costs;
  solver.stretch.merge(more.stretch);
  solver.worst_stretch = std::max(solver.worst_stretch, more.worst_stretch);
  for (const auto& [name, values] : more.counts) solver.counts[name].merge(values);
}

}  // namespace

GroupStatistics::GroupStatistics(std::string source_name, std::span<const Row> first_query,
                                 std::string_view wanted)
    : source(std::move(source_name)),
      generator(first_query.front().generator),
      kind(first_query.front().kind),
      size(first_query.front().size),
      movement(first_query.front().movement()),
      first_pass(first_query.front().repeat),
      baseline(first_query.front().solver),
      awaited_baseline_(wanted) {}

void GroupStatistics::add(std::span<const Row> rows, bool with_duels) {
  const Row& first = rows.front();
  if (kind != first.kind) kind.reset();
  if (size != first.size) size.reset();
  has_shared_maps |= first.query > 0;
  if (first.generate_ns) generate_ns.add(*first.generate_ns);

  if (!awaited_baseline_.empty() &&
      std::ranges::count(rows, std::string_view(awaited_baseline_), &Row::solver) > 0) {
    baseline = std::exchange(awaited_baseline_, {});
    for (SolverStatistics& solver : solvers)
      solver.against_baseline = solver.no_path.against_baseline = {};
  }
  const auto baseline_row = std::ranges::find(rows, std::string_view(baseline), &Row::solver);
  const bool is_first_pass = first.repeat == first_pass;
  if (std::exchange(pass_, first.repeat) != first.repeat) position_in_pass_ = 0;
  const std::uint64_t position = position_in_pass_++;
  const bool has_no_path = std::ranges::count(rows, Status::unreachable, &Row::status) > 0;
  for (const Row& row : rows) {
    auto solver = std::ranges::find(solvers, row.solver, &SolverStatistics::solver);
    if (solver == solvers.end()) (solver = solvers.emplace(solver))->solver = row.solver;
    if (is_first_pass) count_row(row, *solver);
    if (is_first_pass && has_no_path && row.status == Status::gave_up)
      ++solver->gave_up_without_path;
    if (is_failure(row.status)) count_failure(row.status, position, *solver);
    if (with_duels) duels.add(solver - solvers.begin(), row);
    if (ending_of(row.status))
      measure_row(row, baseline_row == rows.end() ? nullptr : &*baseline_row, *solver);
  }
  if (with_duels) duels.end_query();
  if (!is_first_pass) return;
  ++queries;
  if (has_no_path) ++without_path;
}

void GroupStatistics::merge(const GroupStatistics& next) {
  if (kind != next.kind) kind.reset();
  has_shared_maps |= next.has_shared_maps;
  generate_ns.merge(next.generate_ns);
  position_in_pass_ += next.queries;
  const bool is_first_pass = next.first_pass == first_pass;
  for (const SolverStatistics& more : next.solvers) {
    SolverStatistics& solver = *std::ranges::find(solvers, more.solver, &SolverStatistics::solver);
    if (is_first_pass) merge_counts(more, solver);
    merge_measures(more, solver);
  }
  if (!is_first_pass) return;
  queries += next.queries;
  without_path += next.without_path;
}

const SolverStatistics* GroupStatistics::find(std::string_view solver) const {
  const auto found = std::ranges::find(solvers, solver, &SolverStatistics::solver);
  return found == solvers.end() ? nullptr : &*found;
}

bool GroupStatistics::has_costs() const {
  return movement.has_diagonals() || std::ranges::any_of(solvers, &SolverStatistics::has_costs);
}

bool GroupStatistics::is_partial(const SolverStatistics& solver, Ending ending) const {
  constexpr double least_share = 0.95;  // the few that are left out then hardly move a median
  return std::ranges::any_of(solvers, [&](const SolverStatistics& other) {
    return static_cast<double>(solver.answered(ending)) <
           least_share * static_cast<double>(other.answered(ending));
  });
}

}  // namespace mazemill
