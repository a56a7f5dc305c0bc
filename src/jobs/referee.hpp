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
  /// If it `wants_optimum`, that is found even where no solver claims to have it.
  std::optional<double> confirm(const Problem& problem, const Movement& movement,
                                std::span<Verdict> verdicts, bool wants_optimum = false);
  /// The same for a lone verdict. Throws if it is, or becomes, an error.
  Verdict confirmed(const Problem& problem, std::string_view solver, const Movement& movement,
                    Verdict verdict);
  /// For a lone answer that is needed whatever happens: throws at any fault. With an observer it
  /// is untimed.
  Verdict run_or_throw(SolverRunner& runner, const Problem& problem,
                       const SearchObserver& observer = {});

  SolverRunner& exact_runner(const Movement& movement) {
    return exact_.try_emplace(movement, exact_solver(), movement).first->second;
  }

 private:
  std::map<Movement, SolverRunner> exact_;
};

/// One thread's runners of a choice of one solver, made as each movement is met.
class Labeller : public Referee {
 public:
  explicit Labeller(const SolverChoice& choice) : choice_(choice) {}

  const SolverSpec& solver(const Problem& problem, const Movement& movement) const {
    return choice_.solvers(movement.moves, problem.maze().has_costs()).front();
  }
  SolverRunner& runner(const Problem& problem, const Movement& movement);
  /// The same, or a faster one that can only find the same path.
  SolverRunner& runner_of_path(const Problem& problem, const Movement& movement);

 private:
  const SolverChoice& choice_;
  std::map<std::pair<const SolverSpec*, Movement>, SolverRunner> runners_;
};

}  // namespace mazemill
