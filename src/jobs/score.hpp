#pragma once

#include "engine/pipeline.hpp"
#include "jobs/solver_choice.hpp"
#include "report/scoring.hpp"
#include "sources/inputs.hpp"

namespace mazemill {

struct ScoreRequest {
  const Inputs& inputs;
  std::string answers;
  const Lineup& labeller;  ///< for mazes that have no label of their own
  const Lineup& optimal;
  std::string out;  ///< a folder for scores.csv and score.json; may be empty
  bool may_replace = false;
  Schedule schedule;
};

Scoreboard score_all(const ScoreRequest& request, Messages& messages);

}  // namespace mazemill
