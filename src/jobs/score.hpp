// The job of `score`: each query's answer graded against the maze, its optimum and its label.
#pragma once

#include "engine/pipeline.hpp"
#include "formats/read/answers.hpp"
#include "jobs/solver_choice.hpp"

namespace mazemill {

struct ScoreJob {
  Answers& answers;
  const SolverChoice& labeller;  ///< for mazes that have no label of their own
  const SolverChoice& optimal;
  Messages& messages;

  double bytes_per_cell() const;
  void run(Source& source, const Sink<std::vector<Score>>& sink, const Schedule& schedule) const;
};

}  // namespace mazemill
