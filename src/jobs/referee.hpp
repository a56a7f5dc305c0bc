// Where answers are confirmed, once each has passed the check that it can have on its own.
#pragma once

#include <map>

#include "jobs/solver_runner.hpp"

namespace mazemill {

/// One thread's. It calls the fastest exact solver as a witness, where no other built-in one
/// vouches for a claim.
class Referee {
 public:
  /// `cross_check` with all that the problem offers, and with an audit for a sample of problems.
  std::optional<PathCost> confirm(const Problem& problem, Moves moves, std::span<Verdict> verdicts);
  /// The same for a lone verdict. Throws if it is, or becomes, an error.
  Verdict confirmed(const Problem& problem, std::string_view solver, Moves moves, Verdict verdict);
  /// For a lone answer that is needed whatever happens: throws at any fault. With an observer it
  /// is untimed.
  Verdict run_or_throw(SolverRunner& runner, const Problem& problem,
                       const SearchObserver& observer = {});

  SolverRunner& exact_runner(Moves moves) {
    return exact_.try_emplace(moves, exact_solver(moves), moves).first->second;
  }

 private:
  std::map<Moves, SolverRunner> exact_;
};

/// One thread's runners of a choice of one solver, made as each set of moves is met.
class Labeller : public Referee {
 public:
  explicit Labeller(const SolverChoice& choice) : choice_(choice) {}

  SolverRunner& runner(Moves default_moves);
  /// The same, or a faster one that can only find the same path.
  SolverRunner& runner_of_path(const Problem& problem, Moves default_moves);

 private:
  const SolverChoice& choice_;
  std::map<Moves, SolverRunner> runners_;
};

}  // namespace mazemill
