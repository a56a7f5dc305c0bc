// Which problems are audited, when a witness is called, and when a faster solver may stand in.
#include "jobs/referee.hpp"

namespace mazemill {

std::optional<PathCost> Referee::confirm(const Problem& problem, Moves moves,
                                         std::span<Verdict> verdicts) {
  constexpr std::uint64_t most_audited_cells = 1 << 18;  // the checker's own search is slow
  Evidence evidence{.published = moves == Moves::eight ? problem.reference_cost : std::nullopt};
  evidence.audit = (problem.index + problem.query_index) % 64 == 0 && !evidence.published &&
                   problem.maze().size().cells() <= most_audited_cells;
  if (!evidence.audit && needs_a_witness(verdicts))
    evidence.witness = exact_runner(moves).run(problem).verdict;
  return cross_check(problem.maze(), problem.query, moves, verdicts, evidence);
}

Verdict Referee::confirmed(const Problem& problem, std::string_view solver, Moves moves,
                           Verdict verdict) {
  confirm(problem, moves, {&verdict, 1});
  if (is_error(verdict.status)) throw Error(failure_text(problem, solver, verdict));
  return verdict;
}

Verdict Referee::run_or_throw(SolverRunner& runner, const Problem& problem,
                              const SearchObserver& observer) {
  problem.require_good_query();
  return confirmed(problem, runner.spec().text, runner.moves(),
                   observer ? runner.observe(problem, observer) : runner.run(problem).verdict);
}

SolverRunner& Labeller::runner(Moves default_moves) {
  const Moves moves = choice_.moves_for(default_moves);
  return runners_
      .try_emplace(moves, choice_.solvers(moves).front(), moves, choice_.catches_exceptions())
      .first->second;
}

SolverRunner& Labeller::runner_of_path(const Problem& problem, Moves default_moves) {
  const Moves moves = choice_.moves_for(default_moves);
  const SolverInfo& chosen = choice_.solvers(moves).front().info;
  const bool has_no_choice = problem.origin->has_unique_paths && moves == Moves::four;
  return has_no_choice && chosen.optimal && is_builtin(chosen) ? exact_runner(moves)
                                                               : runner(default_moves);
}

}  // namespace mazemill
