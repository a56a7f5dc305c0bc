// Answers that name their maze and query, in any order.
#pragma once

#include <atomic>
#include <deque>
#include <mutex>

#include "formats/read/answers.hpp"

namespace mazemill {

class ListedAnswers final : public Answers {
 public:
  struct Entry {
    std::uint64_t maze;
    std::uint64_t query;
    GivenAnswer answer;
    std::span<const double> values = {};  ///< to be read once the raster is known
  };

  ListedAnswers(Diagnostic name, Messages& messages)
      : name_(std::move(name)), messages_(messages) {}

  void add(Entry entry);
  bool empty() const { return entries_.empty(); }

  std::vector<GivenAnswer> find(const Question& question) override;
  bool has_negatives() const override { return has_negatives_; }
  bool has_samples() const override { return has_samples_; }
  std::uint64_t unused() const override { return entries_.size() - used_; }

 private:
  void put_in_order(std::span<const std::uint64_t> repeated_ids);
  void doubt_numbers(std::span<const std::uint64_t> repeated_ids, bool has_doubles) const;
  void find_shared_samples();
  bool number_by_position(std::span<const std::uint64_t> repeated_ids);

  Diagnostic name_;
  Messages& messages_;
  std::deque<Entry> entries_;
  bool has_negatives_ = false;
  bool has_samples_ = false;
  std::vector<std::string_view> shared_samples_;  // those that every query should have
  std::mutex ordering_;
  bool is_in_order_ = false;
  std::atomic<std::uint64_t> used_ = 0;
};

}  // namespace mazemill
