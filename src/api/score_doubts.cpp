// Counts answers that would pass if read otherwise, and holds their number against the mazes'.
#include "api/score_doubts.hpp"

#include <fmt/format.h>

#include "core/say.hpp"
#include "core/strings.hpp"

namespace mazemill {

ScoreDoubts::ScoreDoubts(const ScoreOptions& options, const Answers& answers, Range range,
                         Messages& messages)
    : name_(!options.answers.empty() ? Diagnostic(options.answers)
                                     : NamedOption{answers.rows() ? "array" : "attempts"}),
      options_(options),
      answers_(answers),
      range_(range),
      messages_(messages) {}

void ScoreDoubts::note(const ScoredQuery& scored) {
  for (const Diagnostic& reading : scored.other_readings) {
    auto& [kept, answers] = valid_if_[reading.text()];
    kept = reading;
    ++answers;
  }
  has_own_labels_ |= scored.has_own_label;
  has_wall_mazes_ |= scored.kind == Kind::walls;
  skips_numbers_ |= scored.scores.front().maze > range_.first + scored.position;
  queries_ = scored.position + 1;
  lost_ = scored.lost_before;
}

void ScoreDoubts::tell(const Scoreboard& board) const {
  if (has_own_labels_ && !options_.solver.empty())
    messages_.no_effect("solver", "on an input that has labels of its own");
  if (options_.units == Units::tiles && (answers_.rows() || !has_wall_mazes_))
    messages_.no_effect("units", "on an array or on tile mazes, which are in tiles already");
  tell_of_count();
  for (const auto& [spelling, tally] : valid_if_) {
    // Answers in memory come in many batches, and with no count their warnings are all alike.
    const std::string count =
        options_.answers.empty() ? "more answers" : counted(tally.second, "more answer");
    warn(say("{} would be valid {}", count, tally.first));
  }
  if (const auto [fewest, most] = board.samples(); fewest != most) {
    warn(
        fmt::format("queries have from {} to {} samples; for a larger k, pass@k takes all that "
                    "a query has",
                    fewest, most));
  }
}

void ScoreDoubts::warn(const Diagnostic& text) const { messages_.warn_once(name_ + ": " + text); }

void ScoreDoubts::tell_of_count() const {
  const std::uint64_t rows = answers_.rows().value_or(queries_);
  if (rows < queries_ && lost_ > 0) {
    throw Error(name_ +
                ": the array has fewer rows than the input should have mazes, and some of those "
                "cannot be read, so it is not known which row is for which maze");
  }
  if (rows < queries_) {
    warn(fmt::format("the array has {} for {}; the others count as missing", counted(rows, "row"),
                     counted(queries_, "maze")));
  }
  if (answers_.unused() <= lost_) return;
  const std::uint64_t unused = answers_.unused() - lost_;
  if (answers_.rows() && range_.first > 0) {
    throw Error(say("{}: the array has {} too many; it must hold those of `range` alone", name_,
                    counted(unused, "row")));
  }
  if (answers_.rows() && skips_numbers_) {
    throw Error(
        say("{}: the array has {} too many, and the input's maze numbers have gaps, "
            "so it is not known which row is for which maze",
            name_, counted(unused, "row")));
  }
  warn(fmt::format("{} for no maze of the input; is it the right file?",
                   counted(unused, "answer is", "answers are")));
}

}  // namespace mazemill
