// The job of `score`: each query's answers graded against the maze, its optimum and its label.
#pragma once

#include "engine/pipeline.hpp"
#include "formats/read/answers.hpp"
#include "jobs/solver_choice.hpp"

namespace mazemill {

/// The answers to one query.
struct ScoredQuery {
  std::vector<Score> scores;
  std::uint64_t position = 0;
  std::uint64_t lost_before = 0;
  /// For each answer that is not valid but would be if it were read otherwise, how.
  std::vector<Diagnostic> other_readings = {};
  Kind kind = Kind::tiles;
  bool has_own_label = false;

  std::uint64_t held_bytes() const { return bytes_held_by(scores); }
};

struct ScoreJob {
  Answers& answers;
  const SolverChoice& labeller;  ///< for mazes that have no label of their own
  const ScoreOptions& options;
  Messages& messages;

  double bytes_per_cell() const;
  void run(Source& source, const Sink<std::vector<ScoredQuery>>& sink,
           const Schedule& schedule) const;
};

}  // namespace mazemill
