// The `ties` parameter, and a frontier that leaves no tie to the shape of a heap.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>

#include "mazemill/parameters.hpp"
#include "mazemill/rng.hpp"
#include "solvers/frontiers.hpp"

namespace mazemill::solvers {

/// Which of equal priorities goes first.
enum class Ties : std::uint8_t {
  deep,     ///< the larger cost so far, and then the newest
  shallow,  ///< the smaller cost so far, and then the oldest
  reading,  ///< the least y, and then the least x
  random,
};

inline constexpr std::array ties_names{"deep", "shallow", "reading", "random"};

inline Parameter ties_parameter() {
  return Parameter::choice("ties", {ties_names.begin(), ties_names.end()},
                           "which of equal totals goes first: deep, shallow, reading or random");
}

inline Ties ties_from(const Arguments& arguments) {
  return static_cast<Ties>(std::ranges::find(ties_names, arguments.text("ties")) -
                           ties_names.begin());
}

/// A candidate in an order that is total.
struct RankedCandidate {
  Cost priority;
  std::uint64_t tie;
  std::uint64_t turn;
  Point point;

  RankedCandidate copy() const { return {priority, tie, turn, point}; }
};

/// It has no branch. Neither a priority nor a tie is so large that adding 1 could overflow.
inline bool goes_after(const RankedCandidate& a, const RankedCandidate& b) {
  return a.priority + Cost{a.tie + Cost{a.turn > b.turn} > b.tie} > b.priority;
}

class TieBreakingFrontier {
 public:
  void restart(const Candidate& first, Ties ties, std::uint64_t seed) {
    ties_ = ties;
    chance_ = SplitMix64(seed);
    pushed_ = 0;
    heap_.clear();
    push(first);
  }

  std::size_t size() const { return heap_.size(); }
  RankedCandidate pop() { return heap_.pop(nullptr); }

  void push(const Candidate& candidate) {
    const std::uint64_t age = pushed_++;
    heap_.push(
        {candidate.priority, tie_of(candidate), ties_ == Ties::deep ? ~age : age, candidate.point});
  }

 private:
  std::uint64_t tie_of(const Candidate& candidate) {
    const auto [x, y] = candidate.point;
    if (ties_ == Ties::reading) return (static_cast<std::uint64_t>(y) << 32) + x;
    if (ties_ == Ties::random) return chance_.next() / 2;
    return ties_ == Ties::deep ? rank_of(HUGE_VAL) - candidate.cost : candidate.cost;
  }

  Ties ties_ = Ties::deep;
  SplitMix64 chance_{0};
  std::uint64_t pushed_ = 0;
  Heap<RankedCandidate> heap_;
};

}  // namespace mazemill::solvers
