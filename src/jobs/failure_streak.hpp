// Ends a run in which a solver fails query after query.
#pragma once

#include <map>
#include <string_view>
#include <vector>

#include "jobs/solver_choice.hpp"
#include "maze/checker.hpp"
#include "report/solved_block.hpp"

namespace mazemill {

/// One solver's crashes and timeouts since its last answer.
class FailureStreak {
 public:
  static constexpr int limit = 20;

  /// Returns whether this query brings the streak to its limit, or to a multiple of it.
  bool add(Status status) {
    length_ = is_unanswered(status) ? length_ + 1 : 0;
    return length_ > 0 && length_ % limit == 0;
  }

 private:
  std::uint64_t length_ = 0;
};

/// For a streak at its limit: throws an Error with advice, unless the solver is only slow.
void require_hope(const SolverSpec& solver, Program* program, Status last,
                  const Diagnostic& last_failure = {});

/// Follows the streaks from block to block, in the order of the rows, so that the end of a run
/// does not depend on which thread got which block.
class StreaksOfRun {
 public:
  explicit StreaksOfRun(const SolverChoice& solvers) : solvers_(solvers) {}
  void add(const SolvedBlock& solved);
  /// For each streak that has reached its limit since the last call.
  void require_hope();

 private:
  struct AtLimit {
    const SolverSpec& solver;
    Program* program;
    Status last;
  };

  const SolverChoice& solvers_;
  std::map<std::string_view, FailureStreak> streaks_;
  std::vector<AtLimit> at_limit_;
};

}  // namespace mazemill
