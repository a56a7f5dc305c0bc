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

MadeSolver::MadeSolver(const SolverSpec& spec, const Movement& its_movement,
                       std::chrono::microseconds glance)
    : movement(its_movement), timer(!is_builtin(spec.info), glance) {
  require_movement(spec, movement);
  solver_ = spec.info.make(spec.arguments, movement);
  if (!solver_) throw Error(spec.text + ": its make function gave no solver");
}

void MadeSolver::reserve(const Maze& maze) {
  const Size size = maze.size();
  if (reserved_ == std::pair(size, maze.cost_kind())) return;
  reserved_ = {size, maze.cost_kind()};
  solver_->reserve_for(size, maze.cost_kind());
  answer.path.resize(std::min<std::uint64_t>(size.cells(), 1 << 20));  // touches its pages
}

Outcome SolverRunner::run(const Maze& maze, const Query& query,
                          const std::shared_ptr<const SharedMap>& shared) {
  try {
    return time(maze, query, shared);
  } catch (...) {
    return {crash(maze, query)};
  }
}

Outcome SolverRunner::time(const Maze& maze, const Query& query,
                           const std::shared_ptr<const SharedMap>& shared) {
  Answer& answer = solver_.answer;
  std::optional<std::uint64_t> prepare_ns;
  solver_.reserve(maze);
  if (shared && shared != prepared_) {
    const bool shares_work =
        shares_its_work(spec_.info, prepares_for_many_ && shared->has_many_queries);
    static const SharedMap::Prepared nothing{};
    const auto& [work, shared_ns] =
        shares_work ? shared->prepared_by(spec_.text + title_suffix(solver_.movement), *solver_,
                                          solver_.timer)
                    : nothing;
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

  return {check_answer(maze, query, solver_.movement, spec_, answer),
          time_ns,
          prepare_ns,
          answer.expanded,
          answer.peak_frontier,
          preempted_ns};
}

Verdict SolverRunner::crash(const Maze& maze, const Query& query) {
  if (!catches_) throw;
  std::string fault = "it threw something that is no std::exception";
  try {
    throw;
  } catch (const std::exception& error) {
    fault = fmt::format("it threw an exception: {}", error.what());
  } catch (...) {
  }
  solver_ = {spec_, solver_.movement};  // the old one may have been left in any state
  prepared_.reset();
  return failure(maze, query, spec_.info, Status::crashed, fault);
}

Verdict SolverRunner::observe(const Problem& problem, const SearchObserver& observer) {
  prepared_.reset();
  try {
    solver_.reserve(problem.maze());
    solver_->prepare(problem.maze());
    solver_.answer.clear();
    solver_->solve_observed(problem.query, solver_.answer, observer);
    return check_answer(problem.maze(), problem.query, solver_.movement, spec_, answer());
  } catch (...) {
    return crash(problem.maze(), problem.query);
  }
}

}  // namespace mazemill
