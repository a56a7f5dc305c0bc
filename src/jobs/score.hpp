// The job of `score`: each query's answers graded against the maze, its optimum and its label.
#pragma once

#include "engine/pipeline.hpp"
#include "formats/read/answers.hpp"
#include "jobs/solver_choice.hpp"
#include "scoring/query_grader.hpp"

namespace mazemill {

struct GradedAnswer {
  std::string sample;
  Gradings gradings;
};

/// The answers to one query.
struct ScoredQuery {
  std::uint64_t maze = 0;
  std::uint64_t query = 0;
  std::optional<std::uint64_t> shortest_length = {};
  std::vector<GradedAnswer> answers = {};

  bool is_in_doubt() const;
  std::uint64_t held_bytes() const {
    return answers.size() * (sizeof(GradedAnswer) + sizeof(Grading));
  }
};

/// The answers to a block's queries, with what they and their mazes show as a whole.
struct ScoredBlock {
  std::vector<ScoredQuery> queries;
  ValueSurvey survey;
  std::vector<Diagnostic> better_options;  ///< as a `QueryGrader` has them
  std::uint64_t end = 0;   ///< the position after its last query, counting any that were lost
  std::uint64_t lost = 0;  ///< before that query
  bool has_own_labels = false;

  std::uint64_t held_bytes() const { return bytes_held_by(queries); }
};

struct ScoreJob {
  Answers& answers;
  const SolverChoice& labeller;  ///< for mazes that have no label of their own
  GradingRules rules;
  Messages& messages;
  Size padded = {};  ///< of the grids, if the mazes are the caller's

  double bytes_per_cell() const;
  void run(Source& source, const Sink<ScoredBlock>& sink, const Schedule& schedule) const;
};

}  // namespace mazemill
