// Counts answers that would pass if read otherwise, and holds their number against the mazes'.
#include "api/score_checks.hpp"

#include <fmt/format.h>

#include "core/say.hpp"
#include "core/strings.hpp"

namespace mazemill {

void ScoreChecks::note(const ScoredBlock& block) {
  for (const Diagnostic& options : block.better_options) {
    auto& [kept, answers] = better_options_[options.text()];
    kept = options;
    ++answers;
  }
  has_own_labels_ |= block.has_own_labels;
  queries_ = block.end;
  lost_ = block.lost;
}

void ScoreChecks::require_all_rows() const {
  if (queries_ == 0) throw Error("no maze could be read");
  const std::uint64_t rows = answers_.rows().value_or(queries_);
  // Where the last mazes cannot be read, which is an error already, they have rows too.
  if (rows == queries_ || (rows > queries_ && messages_.errors() > 0)) return;
  throw Error(say("{}: the {} has {} for {}, so it is not known which row is for which maze", name_,
                  answers_.is_array() ? "array" : "file", counted(rows, "row"),
                  counted(queries_, "maze")));
}

void ScoreChecks::tell(const Scoreboard& board, const ConventionJudge& judge) const {
  if (has_own_labels_ && !options_.solver.empty())
    messages_.no_effect("solver", "on an input that has labels of its own");
  if (options_.units == Units::tiles && !judge.has_units())
    messages_.no_effect("units", "on an array or on tile mazes, which are in tiles already");
  if (options_.threshold && !answers_.is_array() && !options_.answers.empty())
    messages_.no_effect("threshold", "on answers that are text");
  if (!answers_.rows() && answers_.unused() > lost_) {
    warn(fmt::format("{} for no maze of the input; is it the right file?",
                     counted(answers_.unused() - lost_, "answer is", "answers are")));
  }
  for (const auto& [spelling, tally] : better_options_) {
    // Answers in memory come in many batches, and with no count their warnings are all alike.
    const std::string count =
        options_.answers.empty() ? "more answers" : counted(tally.second, "more answer");
    warn(say("{} would be valid with {}", count, tally.first));
  }
  if (const auto [fewest, most] = board.samples(); fewest != most) {
    warn(
        fmt::format("queries have from {} to {} samples; for a larger k, pass@k takes all that "
                    "a query has",
                    fewest, most));
  }
}

}  // namespace mazemill
