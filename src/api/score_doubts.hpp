// Whatever suggests that a low score comes from a misunderstanding, and not from the answers.
#pragma once

#include <map>

#include "jobs/score.hpp"
#include "report/scoreboard.hpp"

namespace mazemill {

class ScoreDoubts {
 public:
  ScoreDoubts(const ScoreOptions& options, const Answers& answers, Range range, Messages& messages);

  void note(const ScoredQuery& scored);
  /// Warns of each. Throws if an array's rows may have been held against the wrong mazes.
  void tell(const Scoreboard& board) const;

 private:
  void warn(const Diagnostic& text) const;
  void tell_of_count() const;

  Diagnostic name_;
  const ScoreOptions& options_;
  const Answers& answers_;
  Range range_;
  Messages& messages_;
  /// Each other reading, under its spelling, with how many answers it would make valid.
  std::map<std::string, std::pair<Diagnostic, std::uint64_t>> valid_if_;
  bool has_own_labels_ = false;
  bool has_wall_mazes_ = false;
  bool skips_numbers_ = false;
  std::uint64_t queries_ = 0;
  std::uint64_t lost_ = 0;
};

}  // namespace mazemill
