// The folder that `score` writes: scores.csv and score.json, both whole or neither.
#pragma once

#include <span>
#include <string>

#include "io/json.hpp"
#include "mazemill/results.hpp"
#include "store/staged_output.hpp"

namespace mazemill {

class ScoreFolder {
 public:
  ScoreFolder(const std::string& path, bool may_replace, const std::stop_token& stop);

  std::vector<std::filesystem::path> existing() const { return output_.existing(); }
  void start(bool has_samples);
  void append(std::span<const Score> scores);
  void finish(const Json& totals);

 private:
  StagedOutput output_;
  OutputFile scores_;
  bool has_samples_ = false;
};

}  // namespace mazemill
