// What is inside a solver's timer, and what is not.
#include "jobs/solver_runner.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/stopwatch.hpp"

namespace mazemill {

SolverRunner::SolverRunner(const SolverSpec& spec, Moves moves)
    : spec_(spec), moves_(moves), solver_(spec.info.make(spec.arguments, moves)) {
  if (!solver_) throw Error(spec.text + ": its make function gave no solver");
}

SolverRunner::Outcome SolverRunner::run(const Maze& maze, const Query& query,
                                        const std::shared_ptr<const SharedMap>& shared) {
  Outcome outcome;
  if (reserved_ != maze.size()) {
    reserved_ = maze.size();
    solver_->reserve(reserved_);
    answer_.path.resize(std::min<std::uint64_t>(reserved_.cells(), 1 << 20));  // touches its pages
  }
  if (shared && shared != prepared_) {
    const auto& [work, shared_ns] =
        shared->prepared_by(fmt::format("{} {}", spec_.text, static_cast<int>(moves_)), *solver_);
    const Stopwatch stopwatch;
    solver_->prepare_from(maze, work);
    outcome.prepare_ns = shared_ns + stopwatch.nanoseconds();
  }
  if (shared != prepared_) prepared_ = shared;
  answer_.clear();

  const Stopwatch stopwatch;
  if (!shared) solver_->prepare(maze);
  solver_->solve(query, answer_);
  if (shared) solver_->forget();
  outcome.time_ns = stopwatch.nanoseconds();

  outcome.verdict = check_answer(maze, query, moves_, spec_.info, answer_);
  return outcome;
}

Verdict SolverRunner::run_or_throw(const Problem& problem) {
  problem.require_good_query();
  return confirmed(problem, run(problem.maze(), problem.query, problem.shared).verdict);
}

Verdict SolverRunner::observe(const Problem& problem, const SearchObserver& observer) {
  problem.require_good_query();
  solver_->reserve(reserved_ = problem.maze().size());
  solver_->prepare(problem.maze());
  prepared_.reset();
  answer_.clear();
  solver_->solve_observed(problem.query, answer_, observer);
  return confirmed(problem,
                   check_answer(problem.maze(), problem.query, moves_, spec_.info, answer_));
}

Verdict SolverRunner::confirmed(const Problem& problem, Verdict verdict) const {
  confirm(problem, moves_, {&verdict, 1});
  if (verdict.status == Status::invalid) {
    throw Error(fmt::format("{}: the answer of {} is invalid: {}", problem.name(), spec_.text,
                            verdict.fault));
  }
  return verdict;
}

std::optional<PathCost> confirm(const Problem& problem, Moves moves, std::span<Verdict> verdicts) {
  constexpr std::uint64_t most_audited_cells = 1 << 18;  // the checker's own search is slow
  const auto published = moves == Moves::eight ? problem.reference_cost : std::nullopt;
  const bool is_audited = (problem.index + problem.query_index) % 64 == 0 && !published &&
                          problem.maze().size().cells() <= most_audited_cells;
  return cross_check(problem.maze(), problem.query, moves, verdicts, is_audited, published);
}

}  // namespace mazemill
