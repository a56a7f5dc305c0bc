// What is inside a solver's timer, and what is not.
#include "jobs/solver_runner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include "core/say.hpp"

namespace mazemill {

Diagnostic failure_text(const Problem& problem, std::string_view solver, const Verdict& verdict) {
  if (verdict.status == Status::invalid)
    return say("{}: the answer of {} is invalid: {}", problem.name(), solver, verdict.fault);
  return say("{}: {} {}: {}", problem.name(), solver,
             verdict.status == Status::timeout ? "timed out" : "crashed", verdict.fault);
}

MadeSolver::MadeSolver(const SolverSpec& spec, Moves its_moves, std::chrono::microseconds glance)
    : moves(its_moves),
      timer(!is_builtin(spec.info), glance),
      solver_(spec.info.make(spec.arguments, moves)) {
  if (!solver_) throw Error(spec.text + ": its make function gave no solver");
}

void MadeSolver::reserve(Size size) {
  if (reserved_ == size) return;
  reserved_ = size;
  solver_->reserve(size);
  answer.path.resize(std::min<std::uint64_t>(size.cells(), 1 << 20));  // touches its pages
}

Outcome SolverRunner::run(const Maze& maze, const Query& query,
                          const std::shared_ptr<const SharedMap>& shared) {
  try {
    return time(maze, query, shared);
  } catch (...) {
    return {crash(query)};
  }
}

Outcome SolverRunner::time(const Maze& maze, const Query& query,
                           const std::shared_ptr<const SharedMap>& shared) {
  Answer& answer = solver_.answer;
  std::optional<std::uint64_t> prepare_ns;
  solver_.reserve(maze.size());
  if (shared && shared != prepared_) {
    const auto& [work, shared_ns] = shared->prepared_by(
        fmt::format("{} {}", spec_.text, static_cast<int>(solver_.moves)), *solver_, solver_.timer);
    solver_.timer.start();
    solver_->prepare_from(maze, work);
    prepare_ns = shared_ns + solver_.timer.stop().charged_ns;
  }
  if (shared != prepared_) prepared_ = shared;
  answer.clear();

  solver_.timer.start();
  if (!shared) solver_->prepare(maze);
  solver_->solve(query, answer);
  if (shared) solver_->forget();
  const auto [time_ns, preempted_ns] = solver_.timer.stop();

  return {check_answer(maze, query, solver_.moves, spec_.info, answer),
          time_ns,
          prepare_ns,
          answer.expanded,
          answer.peak_frontier,
          preempted_ns};
}

Verdict SolverRunner::crash(const Query& query) {
  if (!catches_) throw;
  std::string fault = "it threw something that is no std::exception";
  try {
    throw;
  } catch (const std::exception& error) {
    fault = fmt::format("it threw an exception: {}", error.what());
  } catch (...) {
  }
  solver_ = {spec_, solver_.moves};  // the old one may have been left in any state
  prepared_.reset();
  return failure(query, spec_.info, Status::crashed, fault);
}

Verdict SolverRunner::observe(const Problem& problem, const SearchObserver& observer) {
  prepared_.reset();
  try {
    solver_.reserve(problem.maze().size());
    solver_->prepare(problem.maze());
    solver_.answer.clear();
    solver_->solve_observed(problem.query, solver_.answer, observer);
    return check_answer(problem.maze(), problem.query, solver_.moves, spec_.info, answer());
  } catch (...) {
    return crash(problem.query);
  }
}

}  // namespace mazemill
