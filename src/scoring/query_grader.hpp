// Grades the answers to one query, under each convention that they may have.
#pragma once

#include "maze/raster.hpp"
#include "scoring/conventions.hpp"

namespace mazemill {

class QueryGrader {
 public:
  /// Both must outlive it.
  QueryGrader(const AnswerKey& key, const GradingRules& rules) : key_(key), rules_(rules) {}
  QueryGrader(const QueryGrader&) = delete;
  QueryGrader& operator=(const QueryGrader&) = delete;
  ~QueryGrader() = default;

  Gradings grade(const GivenAnswer& answer);

  /// Of the values that it has graded.
  ValueSurvey survey;
  /// For each answer that only the options keep from being valid, what to give in their place.
  std::vector<Diagnostic> better_options;

 private:
  Gradings grade_text(const Walk& walk);
  Grading grade_under(Convention convention, Walk walk, bool with_progress);
  Grading grade_on_raster(const Walk& walk);
  Gradings grade_marks(const Marks& marks);
  Grading grade_codes(const Marks& marks, Marks::Form form, auto code_of);

  bool has_cells();
  const Raster& raster();
  /// For a wall maze, that of its raster with 4 moves.
  const AnswerKey& key_in_tiles();

  const AnswerKey& key_;
  const GradingRules& rules_;
  std::optional<Raster> raster_;
  Maze tiles_;
  Query on_tiles_;
  std::optional<AnswerKey> key_in_tiles_;
};

}  // namespace mazemill
