// Where a solver is called: timed, and its answer checked.
#pragma once

#include <memory>
#include <optional>
#include <thread>
#include <utility>

#include "core/builtin.hpp"
#include "engine/problem.hpp"
#include "engine/work_timer.hpp"
#include "jobs/solver_choice.hpp"
#include "maze/checker.hpp"

namespace mazemill {

/// What came of giving one solver one query.
struct Outcome {
  Verdict verdict;
  std::uint64_t time_ns = 0;
  std::optional<std::uint64_t> prepare_ns = {};  ///< if this query brought a new shared map
  std::optional<std::uint64_t> expanded = {};
  std::optional<std::uint64_t> peak_frontier = {};
  std::optional<std::uint64_t> preempted_ns = {};  ///< besides its time; empty if it has none
  std::vector<Count> counts = {};
};

/// "maze.txt: mine crashed: ..." for a verdict that is a failure.
Diagnostic failure_text(const Problem& problem, std::string_view solver, const Verdict& verdict);

/// Whether its `prepare_shared` is called, for a map with several queries.
inline bool shares_its_work(const SolverInfo& solver, bool has_many_queries) {
  return has_many_queries || solver.many_queries_bytes_per_cell == 0;
}

/// A solver as its spec makes it, the answer that it writes into, and its timer.
class MadeSolver {
 public:
  MadeSolver(const SolverSpec& spec, const Movement& its_movement,
             std::chrono::microseconds glance = WorkTimer::usual_glance);

  /// Takes the memory for mazes like this one, unless the last one was.
  void reserve(const Maze& maze);
  Solver* operator->() const { return solver_.get(); }
  Solver& operator*() const { return *solver_; }

  Movement movement;
  Answer answer;
  WorkTimer timer;

 private:
  std::unique_ptr<Solver> solver_;
  std::pair<Size, CostKind> reserved_ = {};
};

/// One thread's solver, with the timing and the first check of its answers.
class SolverRunner {
 public:
  /// If it `catches`, an exception from a user's solver is that query's crash. Only one whose times
  /// are reported `prepares_for_many` queries: labels must not depend on how many share their map.
  SolverRunner(const SolverSpec& spec, const Movement& movement, bool catches = false,
               bool prepares_for_many = false)
      : spec_(spec),
        catches_(catches && !is_builtin(spec.info)),
        prepares_for_many_(prepares_for_many),
        solver_(spec, movement) {}

  /// The query must have no fault. Its answer stays until the next call.
  Outcome run(const Maze& maze, const Query& query,
              const std::shared_ptr<const SharedMap>& shared = {});
  Outcome run(const Problem& problem) { return run(problem.maze(), problem.query, problem.shared); }
  /// The same, untimed, telling the observer each cell as it is expanded.
  Verdict observe(const Problem& problem, const SearchObserver& observer);

  const SolverSpec& spec() const { return spec_; }
  const Movement& movement() const { return solver_.movement; }
  const Answer& answer() const { return solver_.answer; }
  const Solver& solver() const { return *solver_; }
  void move_to_this_thread() {
    if (std::exchange(thread_, std::this_thread::get_id()) != std::this_thread::get_id())
      solver_.timer.change_hands();
  }

 private:
  Outcome time(const Maze& maze, const Query& query,
               const std::shared_ptr<const SharedMap>& shared);
  /// For the exception that is being handled, which it throws on unless it `catches`.
  Verdict crash(const Maze& maze, const Query& query);

  const SolverSpec& spec_;
  bool catches_;
  bool prepares_for_many_;
  MadeSolver solver_;
  std::shared_ptr<const SharedMap> prepared_;
  std::thread::id thread_;
};

}  // namespace mazemill
