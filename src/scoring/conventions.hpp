// The ways in which answers can be meant. One is settled for all of them, and never answer by
// answer: on small mazes, many a path in tiles that stops halfway is a whole path in cells.
#pragma once

#include <array>
#include <limits>

#include "mazemill/options.hpp"
#include "scoring/scoring.hpp"

namespace mazemill {

/// The threshold for log-probabilities, rounded as the advice spells it.
inline constexpr double log_of_half = -0.69;

struct Convention {
  Units units = Units::cells;
  bool rows_first = false;
  bool are_logits = false;

  double threshold() const { return are_logits ? 0 : 0.5; }
  NamedOption units_option() const { return {"units", units == Units::cells ? "cells" : "tiles"}; }
  NamedOption positions_option() const { return {"positions", rows_first ? "row,column" : "x,y"}; }
};

/// What is given beforehand. Any of the first three that is not is in doubt.
struct GradingRules {
  std::optional<Units> units;
  std::optional<bool> rows_first;
  std::optional<double> threshold;
  bool may_be_logits = false;
  /// Whether a move in cells is two tiles, on a tile maze that is the raster of a wall maze.
  bool sees_cells_in_tiles = false;
  bool has_progress = false;  ///< which takes a search for each wrong answer
};

/// One answer's grade under each convention that it may have and that bears on it.
class Gradings {
 public:
  Gradings() = default;
  explicit Gradings(Grading only) { add({}, std::move(only)); }

  /// One that departs from the default in fewer ways must come first.
  void add(Convention convention, Grading grading) {
    all_.emplace_back(convention, std::move(grading));
  }
  const Grading& under(Convention convention) const;
  bool is_in_doubt() const { return all_.size() > 1; }
  bool has_valid() const;
  /// Makes plain text of the reasons, which takes a third of the room.
  void spell_reasons();

  bool depends_on_units = false;
  bool depends_on_order = false;

 private:
  std::vector<std::pair<Convention, Grading>> all_;
};

/// Of the values that answers give to open tiles. Walls are left out, since people mask them.
struct ValueSurvey {
  std::uint64_t below_half = 0;
  std::uint64_t below_zero = 0;
  std::uint64_t far_below_zero = 0;
  double lowest = std::numeric_limits<double>::infinity();
  double highest = -lowest;
  bool differs_as_logarithms = false;  ///< some grade depends on whether they are log-probabilities

  void add(double value);
  void operator+=(const ValueSurvey& more);
  bool shows_logits() const;
};

/// Hears all the answers, and then says how they are meant.
class ConventionJudge {
 public:
  explicit ConventionJudge(const GradingRules& rules);

  void weigh(const Gradings& answer);
  void weigh(const ValueSurvey& values) { values_ += values; }

  /// Throws a UsageError if two fit about as well, and the scores differ.
  Convention verdict(const Diagnostic& name) const;
  /// The options that amount to a convention, as far as it bears on any answer.
  std::vector<NamedOption> options_for(Convention convention) const;
  bool has_units() const { return has_units_; }

 private:
  /// Of the answers under one convention, against another.
  struct Contest {
    std::uint64_t fit_better = 0;
    bool scores_differ = false;
    bool has_more_exact = false;
  };

  std::vector<Convention> candidates_;  // the default first
  std::array<std::array<Contest, 4>, 4> contests_{};
  ValueSurvey values_;
  bool has_units_ = false;
  bool has_order_ = false;
};

}  // namespace mazemill
