// Grading answers that came from elsewhere.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>

#include "formats/read/answers.hpp"
#include "io/json.hpp"
#include "io/table.hpp"
#include "maze/path_cost.hpp"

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

Grade grade(const GivenAnswer& answer, const AnswerKey& key);

/// Counts of grades, overall and by the length of the shortest path.
class Scoreboard {
 public:
  void add(const Grade& grade, std::optional<std::uint64_t> shortest_length);

  ScoreTotals totals() const;
  Json json() const;

 private:
  struct Counts {
    std::uint64_t total = 0;
    std::uint64_t valid = 0;
    std::uint64_t optimal = 0;
    std::uint64_t exact = 0;

    void operator+=(const Counts& more);
  };
  struct Band {
    std::uint64_t first;
    std::uint64_t last;
    Counts counts;
  };

  std::vector<Band> bands() const;
  Table table() const;

  Counts all_;
  Counts unreachable_;
  std::string first_fault_;
  std::map<std::uint64_t, Counts> by_length_;
};

}  // namespace mazemill
