// What grades come to: counts by the length of the shortest path, and pass@k.
#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "io/json.hpp"
#include "io/table.hpp"
#include "scoring/scoring.hpp"

namespace mazemill {

class Scoreboard {
 public:
  explicit Scoreboard(bool has_samples) : has_samples_(has_samples) {}

  /// Takes all the answers to one query.
  void add(std::span<const Score> scores);
  void add(Flaw flaw) { ++flaws_[flaw]; }
  bool has_wrong() const { return !flaws_.empty(); }
  /// The fewest and the most answers that any query has.
  std::pair<std::uint64_t, std::uint64_t> samples() const;

  ScoreTotals totals() const;
  Json json() const;

 private:
  struct Counts {
    std::uint64_t total = 0;
    std::uint64_t valid = 0;
    std::uint64_t optimal = 0;
    std::uint64_t exact = 0;

    void operator+=(const Counts& more);
    friend auto operator<=>(const Counts&, const Counts&) = default;
  };
  struct Band {
    std::uint64_t first;
    std::uint64_t last;
    Counts counts;
  };

  std::vector<Band> bands() const;
  std::vector<PassAtK> pass_at_k() const;
  Table table() const;
  Table pass_table() const;
  std::vector<std::pair<std::string, std::uint64_t>> wrong_by_reason() const;
  Table reason_table() const;

  bool has_samples_;
  std::map<Counts, std::uint64_t> queries_with_;
  Counts all_;
  Counts unreachable_;
  std::string first_fault_;
  std::map<Flaw, std::uint64_t> flaws_;
  std::map<std::uint64_t, Counts> by_length_;
};

}  // namespace mazemill
