// A calendar queue (Brown 1988), for priorities that are any numbers from 0.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <utility>
#include <vector>

#include "solvers/frontiers.hpp"

namespace mazemill::solvers {

/// Priorities are cut into days of equal length. Each day of the coming year has a list in no
/// order. What is due today, or only after that year, is kept in a heap. So the order is exact
/// whatever the length of a day, and it is quick if most days hold a candidate or two.
class CalendarFrontier {
 public:
  /// A candidate's priority holds the bits of a double. Most should lie within `year` of the least.
  void restart(const Candidate& first, double year) {
    days_in_a_unit_ = std::min(days_in_a_year / year, std::numeric_limits<double>::max());
    for (; busy_weeks_ != 0; busy_weeks_ &= busy_weeks_ - 1)
      busy_days_[std::countr_zero(busy_weeks_)] = 0;
    entries_.clear();
    unused_ = none;
    today_ = day_of(first);
    due_.restart(first);
    later_.clear();
    size_ = 1;
  }

  std::size_t size() const { return size_; }

  void push(const Candidate& candidate) {
    ++size_;
    const std::int64_t ahead = day_of(candidate) - today_;
    if (ahead <= 0) return due_.push(candidate);
    if (ahead >= days_in_a_year) return later_.push(candidate);
    const unsigned day = (today_ + ahead) & (days_in_a_year - 1);
    if (unused_ == none) {
      unused_ = entries_.size();
      entries_.push_back({{}, none});
    }
    std::uint64_t& week = busy_days_[day / days_in_a_week];
    const std::uint32_t entry = std::exchange(unused_, entries_[unused_].next);
    const std::uint32_t if_free = ((week >> (day % days_in_a_week)) & 1U) - 1;  // none, or else 0
    entries_[entry] = {candidate, std::exchange(firsts_[day], entry) | if_free};
    week |= std::uint64_t{1} << (day % days_in_a_week);
    busy_weeks_ |= std::uint64_t{1} << (day / days_in_a_week);
  }

  Candidate pop() {
    --size_;
    if (due_.size() > 0) return due_.pop(nullptr);
    const std::int64_t listed = busy_weeks_ != 0 ? next_listed_day() : last_day + 1;
    today_ = later_.size() > 0 ? std::min(listed, day_of(later_.first())) : listed;
    while (later_.size() > 0 && day_of(later_.first()) == today_) due_.push(later_.pop(nullptr));
    if (listed > today_) return due_.pop(nullptr);

    const unsigned day = today_ & (days_in_a_year - 1);
    std::uint64_t& week = busy_days_[day / days_in_a_week];
    week ^= std::uint64_t{1} << (day % days_in_a_week);
    busy_weeks_ ^= static_cast<std::uint64_t>(week == 0) << (day / days_in_a_week);
    for (std::uint32_t entry = firsts_[day]; entry != none;) {
      const Candidate candidate = entries_[entry].candidate.copy();
      const std::uint32_t next = std::exchange(entries_[entry].next, unused_);
      unused_ = std::exchange(entry, next);
      if (entry == none && due_.size() == 0) return candidate;
      due_.push(candidate);
    }
    return due_.pop(nullptr);
  }

 private:
  static constexpr unsigned days_in_a_week = 64;  // a word of bits
  static constexpr std::int64_t days_in_a_year = 64 * days_in_a_week;
  static constexpr std::int64_t last_day = std::int64_t{1} << 62;
  static constexpr std::uint32_t none = ~std::uint32_t{0};

  struct Entry {
    Candidate candidate;
    std::uint32_t next;
  };

  std::int64_t day_of(const Candidate& candidate) const {
    return static_cast<std::int64_t>(
        std::min(std::bit_cast<double>(candidate.priority) * days_in_a_unit_, double{last_day}));
  }

  std::int64_t next_listed_day() const {
    const unsigned day = today_ & (days_in_a_year - 1);
    const std::uint64_t rest_of_week = busy_days_[day / days_in_a_week] >> (day % days_in_a_week);
    if (rest_of_week != 0) return today_ + std::countr_zero(rest_of_week);
    const unsigned after = day / days_in_a_week + 1;
    const unsigned week =
        (after + std::countr_zero(std::rotr(busy_weeks_, static_cast<int>(after)))) % 64;
    const unsigned next = week * days_in_a_week + std::countr_zero(busy_days_[week]);
    return today_ + ((next - day) & (days_in_a_year - 1));
  }

  double days_in_a_unit_ = 0;
  std::int64_t today_ = 0;
  std::size_t size_ = 0;
  HeapFrontier due_;
  HeapFrontier later_;
  std::vector<Entry> entries_;
  std::uint32_t unused_ = none;  // the first of a list of entries
  std::uint64_t busy_weeks_ = 0;
  std::array<std::uint64_t, 64> busy_days_{};
  std::array<std::uint32_t, days_in_a_year> firsts_{};  // valid on busy days
};

}  // namespace mazemill::solvers
