// Counts failures in a row, and says what to check when there are too many.
#include "jobs/failure_streak.hpp"

#include <utility>

#include "core/say.hpp"
#include "mazemill/error.hpp"
#include "programs/program.hpp"

namespace mazemill {
namespace {

Diagnostic advice_after_many(Status failure, const Program* program) {
  const bool is_external = program != nullptr && program->is_external();
  if (failure == Status::timeout) {
    if (!is_external) return "Raise `timeout`";
    return "Check that it flushes its output after each line and that its search ends, or raise "
           "`timeout`";
  }
  if (!is_external) return "Try it alone on one of those mazes";
  return "Check that it prints only replies to standard output, and have it show one of those "
         "mazes; or leave out the mazes that it cannot take";
}

}  // namespace

void require_hope(const SolverSpec& solver, Program* program, Status last,
                  const Diagnostic& last_failure) {
  // The largest mazes of a sweep may all be too much for a sound solver, and that is a result.
  if (last == Status::timeout && program->is_only_slow()) return;
  throw Error(say("{} failed {} queries in a row, so the run ends. {}{}{}", solver.text,
                  FailureStreak::limit, advice_after_many(last, program),
                  last_failure.empty() ? "" : ". The last was ", last_failure));
}

void StreaksOfRun::add(const SolvedBlock& solved) {
  if (streaks_.empty() && solved.faults.empty() && solved.timeouts.empty()) return;
  for (std::size_t position = 0; position < solved.rows.size(); ++position) {
    const Row& row = solved.rows[position];
    if (row.status == Status::bad_query) continue;
    const SolverSpec& solver =
        solvers_.solvers(row.moves, solved.has_costs)[position % solved.solvers];
    if (streaks_[solver.text].add(row.status))
      at_limit_.push_back({solver, solvers_.program(solver, row.moves), row.status});
  }
}

void StreaksOfRun::require_hope() {
  for (const auto& [solver, program, last] : std::exchange(at_limit_, {}))
    mazemill::require_hope(solver, program, last);
}

}  // namespace mazemill
