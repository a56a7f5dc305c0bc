// Grading one walk, mask or set of labels, once it is known how to read it.
#pragma once

#include <optional>
#include <span>

#include "formats/read/given_answer.hpp"
#include "maze/path_cost.hpp"
#include "mazemill/results.hpp"

namespace mazemill {

/// A byte for each tile of a raster.
using TileBytes = std::span<const std::uint8_t>;

/// What an answer is held against.
struct AnswerKey {
  const Maze& maze;
  const Query& query;
  Movement movement;
  std::optional<PathCost> optimum;
  std::vector<std::uint8_t> label_mask = {};  ///< over the raster; all 0 if there is no path
  std::optional<std::vector<Move>> label_moves = {};  ///< where the label's order is known
};

struct Grading {
  std::optional<Flaw> flaw = {};
  bool optimal = false;
  bool exact = false;
  Diagnostic reason = {};  ///< why it is not exact
  double progress = 0;

  bool valid() const { return !flaw; }
};

/// How `score` names each when it counts them.
std::string_view name_of(Flaw flaw);
/// The reason is the flaw's name, unless one is given.
Grading flawed(Flaw flaw, Diagnostic reason = {});
Grading valid_path(PathCost cost, bool is_exact, const AnswerKey& key);

/// For the claim that there is no path.
Grading grade_denial(const AnswerKey& key);
Grading grade_walk(const Walk& walk, const AnswerKey& key);
Grading grade_mask(TileBytes mask, const AnswerKey& key);
Grading grade_labels(TileBytes labels, const AnswerKey& key);

/// For an answer that is not valid: 1 less the share of the cost that is left where its walk
/// ends or first goes wrong, and at least 0. On a goal, one move counts as left.
double progress_of_walk(const Walk& walk, const AnswerKey& key);
double progress_of_mask(std::vector<std::uint8_t> mask, const AnswerKey& key);
double progress_of_labels(TileBytes labels, const AnswerKey& key);

}  // namespace mazemill
