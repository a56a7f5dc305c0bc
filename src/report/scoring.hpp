// Grading answers that came from elsewhere.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "formats/read/given_answer.hpp"
#include "maze/path_cost.hpp"
#include "mazemill/results.hpp"

namespace mazemill {

/// What an answer is held against.
struct AnswerKey {
  const Maze& maze;
  const Query& query;
  Moves moves;
  std::optional<PathCost> optimum;
  std::string_view label_mask;                       ///< over the raster; all 0 if there is no path
  std::optional<std::span<const Move>> label_moves;  ///< where the label's order is known
};

/// A `Grade` whose reason is yet to be spelt.
struct Grading {
  bool valid = false;
  bool optimal = false;
  bool exact = false;
  Diagnostic reason = {};
};

Grading grade(const GivenAnswer& answer, const AnswerKey& key);
/// For an answer that is not valid: 1 less the share of the distance that is left where its walk
/// ends or first goes wrong, and at least 0.
double progress(const GivenAnswer& answer, const AnswerKey& key);

}  // namespace mazemill
