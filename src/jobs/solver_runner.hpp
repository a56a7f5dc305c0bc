// Where a solver is called: timed, and its answer checked.
#pragma once

#include <map>
#include <memory>
#include <optional>

#include "engine/problem.hpp"
#include "jobs/solver_choice.hpp"
#include "maze/checker.hpp"

namespace mazemill {

/// One thread's solver, with the timing and the first check of its answers.
class SolverRunner {
 public:
  struct Outcome {
    Verdict verdict;
    std::uint64_t time_ns = 0;
    std::optional<std::uint64_t> prepare_ns = {};  ///< if this query brought a new shared map
  };

  SolverRunner(const SolverSpec& spec, Moves moves);

  /// The query must have no fault. Its answer stays until the next call.
  Outcome run(const Maze& maze, const Query& query,
              const std::shared_ptr<const SharedMap>& shared = {});
  /// The same for a lone answer that is needed whatever happens: throws at any fault.
  Verdict run_or_throw(const Problem& problem);
  /// The same, untimed, telling the observer each cell as it is expanded.
  Verdict observe(const Problem& problem, const SearchObserver& observer);

  const Answer& answer() const { return answer_; }
  const Solver& solver() const { return *solver_; }
  const SolverSpec& spec() const { return spec_; }

 private:
  Verdict confirmed(const Problem& problem, Verdict verdict) const;

  const SolverSpec& spec_;
  Moves moves_;
  std::unique_ptr<Solver> solver_;
  Answer answer_;
  Size reserved_;
  std::shared_ptr<const SharedMap> prepared_;
};

/// One thread's runners of a choice of one solver, made as each set of moves is met.
class Labeller {
 public:
  explicit Labeller(const SolverChoice& choice) : choice_(choice) {}

  SolverRunner& runner(Moves default_moves) {
    const Moves moves = choice_.moves_for(default_moves);
    return runners_.try_emplace(moves, choice_.solvers(moves).front(), moves).first->second;
  }

 private:
  const SolverChoice& choice_;
  std::map<Moves, SolverRunner> runners_;
};

/// `cross_check` with all that the problem offers, and with an audit for a sample of problems.
std::optional<PathCost> confirm(const Problem& problem, Moves moves, std::span<Verdict> verdicts);

}  // namespace mazemill
