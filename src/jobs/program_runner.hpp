// Where a solver that is another program is asked: timed, and its answer checked.
#pragma once

#include <memory>

#include "jobs/solver_runner.hpp"
#include "programs/program.hpp"

namespace mazemill {

/// Throws a UsageError unless the program's form of a maze can show these moves.
void require_form(const Program& program, Kind kind, Moves moves);

/// One thread's turn with a child of the program. One that fails is replaced.
class ProgramRunner {
 public:
  ProgramRunner(Program& program, const SolverSpec& spec, const Movement& movement,
                bool wants_visited = false)
      : program_(program), spec_(spec), movement_(movement), wants_visited_(wants_visited) {}

  /// The query must have no fault. Its answer, in cells, stays until the next call.
  Outcome run(const Problem& problem);
  const Answer& answer() const { return answer_; }
  /// In the program's own units, and unchecked.
  const std::vector<Point>& visited() const { return visited_; }
  /// Gives the child back, or ends it where its memory is needed.
  ProgramFigures finish(bool may_keep_child);

 private:
  Outcome ask(const Problem& problem);
  WorkTime time_of(const Exchange& answered, const std::optional<Exchange>& prepared);

  Program& program_;
  const SolverSpec& spec_;
  Movement movement_;
  bool wants_visited_;
  std::vector<Point> visited_;
  std::unique_ptr<Conversation> child_;
  Answer answer_;
  ProgramFigures figures_ = program_.figures();
};

}  // namespace mazemill
