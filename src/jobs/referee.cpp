// Which problems are audited, when a witness is called, and when a faster solver may stand in.
#include "jobs/referee.hpp"

#include <algorithm>
#include <bit>

#include "mazemill/rng.hpp"

namespace mazemill {
namespace {

// The checker's own search is slow, and far slower with costs. So there the sample is not by number
// alone, or a caller who brings one maze at a time would have each of them audited.
bool is_audited(const Problem& problem, const Verdict& first) {
  constexpr std::uint64_t most_audited_cells = 1 << 18;
  std::uint64_t lot = problem.index + problem.query_index;
  if (problem.maze().has_costs())
    lot += Rng(std::bit_cast<std::uint64_t>(first.cost.value)).below(64);
  return lot % 64 == 0 && problem.maze().size().cells() <= most_audited_cells;
}

}  // namespace

std::optional<double> Referee::confirm(const Problem& problem, const Movement& movement,
                                       std::span<Verdict> verdicts, bool wants_optimum) {
  const bool is_as_published =
      movement.has_diagonals() && movement.has_default_diagonals() && !problem.maze().has_costs();
  Evidence evidence{.published = is_as_published ? problem.reference_cost : std::nullopt};
  evidence.audit = !evidence.published && is_audited(problem, verdicts.front());
  const bool lacks_optimum =
      wants_optimum && std::ranges::none_of(verdicts, &Verdict::claims_optimal);
  if (!evidence.audit && (lacks_optimum || needs_a_witness(verdicts)))
    evidence.witness = exact_runner(movement).run(problem).verdict;
  return cross_check(problem.maze(), problem.query, movement, verdicts, evidence);
}

Verdict Referee::confirmed(const Problem& problem, std::string_view solver,
                           const Movement& movement, Verdict verdict) {
  confirm(problem, movement, {&verdict, 1});
  if (is_error(verdict.status)) throw Error(failure_text(problem, solver, verdict));
  return verdict;
}

Verdict Referee::run_or_throw(SolverRunner& runner, const Problem& problem,
                              const SearchObserver& observer) {
  problem.require_no_fault(runner.movement());
  return confirmed(problem, runner.spec().text, runner.movement(),
                   observer ? runner.observe(problem, observer) : runner.run(problem).verdict);
}

SolverRunner& Labeller::runner(const Problem& problem, const Movement& movement) {
  const SolverSpec& spec = solver(problem, movement);
  return runners_.try_emplace({&spec, movement}, spec, movement, choice_.catches_exceptions())
      .first->second;
}

SolverRunner& Labeller::runner_of_path(const Problem& problem, const Movement& movement) {
  const SolverInfo& chosen = solver(problem, movement).info;
  const bool has_no_choice =
      problem.origin->has_unique_paths && !movement.has_diagonals() && !problem.maze().has_costs();
  return has_no_choice && chosen.optimal && is_builtin(chosen) ? exact_runner(movement)
                                                               : runner(problem, movement);
}

}  // namespace mazemill
