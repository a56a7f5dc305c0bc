// Whatever suggests that a low score comes from a misunderstanding, and not from the answers.
#pragma once

#include <map>

#include "jobs/score.hpp"
#include "scoring/scoreboard.hpp"

namespace mazemill {

class ScoreChecks {
 public:
  /// `name` stands for the answers.
  ScoreChecks(Diagnostic name, const ScoreOptions& options, const Answers& answers,
              Messages& messages)
      : name_(std::move(name)), options_(options), answers_(answers), messages_(messages) {}

  void note(const ScoredBlock& block);
  /// Throws if there is no maze, or an array has more or fewer rows than there are mazes.
  void require_all_rows() const;
  /// Warns of each.
  void tell(const Scoreboard& board, const ConventionJudge& judge) const;

 private:
  void warn(const Diagnostic& text) const { messages_.warn_once(name_ + ": " + text); }

  Diagnostic name_;
  const ScoreOptions& options_;
  const Answers& answers_;
  Messages& messages_;
  /// Under their spelling, with how many more answers they would make valid.
  std::map<std::string, std::pair<Diagnostic, std::uint64_t>> better_options_;
  bool has_own_labels_ = false;
  std::uint64_t queries_ = 0;
  std::uint64_t lost_ = 0;
};

}  // namespace mazemill
