// Where a solver that is a function of a grid is called, and its answer checked.
#pragma once

#include "core/grid_function.hpp"
#include "jobs/solver_runner.hpp"

namespace mazemill {

class FunctionRunner {
 public:
  FunctionRunner(const SolverSpec& spec, const Movement& movement)
      : spec_(spec), movement_(movement) {}

  /// The query must have no fault. Its answer, in cells, stays until the next call.
  Outcome run(const Problem& problem);
  const Answer& answer() const { return answer_; }

 private:
  Verdict check(const GridReply& reply, const Problem& problem);

  const SolverSpec& spec_;
  Movement movement_;
  Answer answer_;
};

}  // namespace mazemill
