// Priority queues for best-first searches.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <tuple>
#include <vector>

#include "solvers/cost.hpp"

namespace mazemill::solvers {

struct Candidate {
  Cost priority;
  Point point;
  Cost cost;  ///< from the start

  /// Field by field: a wider read of fields that were just written would stall.
  Candidate copy() const { return {priority, point, cost}; }
};

/// The bits of doubles from 0 rise with their values, so they can serve as a priority.
inline Cost rank_of(double value) { return std::bit_cast<Cost>(value); }

/// Lower priorities go first; of equal ones, the higher cost, which is nearer the goal.
inline bool goes_after(const Candidate& a, const Candidate& b) {
  return a.priority + Cost{a.cost < b.cost} > b.priority;
}

/// A binary heap, for any priorities. It is written out because the standard's may order equal
/// candidates differently from one library to the next, and paths must not.
template <class Entry>
class Heap {
 public:
  void restart(const Entry& first) { heap_.assign(1, first); }
  void clear() { heap_.clear(); }
  std::size_t size() const { return heap_.size(); }
  const Entry& first() const { return heap_.front(); }

  void push(const Entry& entry) {
    heap_.push_back(entry);
    rise(heap_.size() - 1, entry);
  }

  /// It may return a stale entry. It takes `is_live` only to match `BucketFrontier`.
  template <class IsLive>
  Entry pop(IsLive /*is_live*/) {
    const Entry first = heap_.front().copy();
    const Entry last = heap_.back().copy();
    const std::size_t count = heap_.size() - 1;
    std::size_t hole = 0;
    for (std::size_t child = 1; child < count; child = 2 * hole + 1) {
      child += static_cast<std::size_t>(goes_after(heap_[child], heap_[child + 1]));
      if (child == count) break;
      heap_[hole] = heap_[child];
      hole = child;
    }
    rise(hole, last);
    heap_.pop_back();
    return first;
  }

 private:
  void rise(std::size_t hole, const Entry& entry) {
    for (; hole > 0 && goes_after(heap_[(hole - 1) / 2], entry); hole = (hole - 1) / 2) {
      heap_[hole] = heap_[(hole - 1) / 2];
    }
    heap_[hole] = entry;
  }

  std::vector<Entry> heap_;
};

using HeapFrontier = Heap<Candidate>;

/// A ring of buckets, for searches where a push is never below the last pop nor more than two
/// diagonals above it. Only the bucket in hand is kept in order, and it seldom holds many.
class BucketFrontier {
 public:
  void restart(const Candidate& first) {
    for (; occupied_ != 0; occupied_ &= occupied_ - 1) {
      buckets_[std::countr_zero(occupied_)].clear();
    }
    current_ = bucket_of(first);
    size_ = 0;
    push(first);
  }

  std::size_t size() const { return size_; }

  void push(const Candidate& candidate) {
    const unsigned position = bucket_of(candidate);
    std::vector<Candidate>& bucket = buckets_[position];
    bucket.push_back(candidate);
    if (position == current_) sink(bucket, bucket.size() - 1, candidate);
    occupied_ |= std::uint64_t{1} << position;
    ++size_;
  }

  /// It may return a stale candidate, though most are dropped before they have to be sorted.
  template <class IsLive>
  Candidate pop(IsLive is_live) {
    if (buckets_[current_].empty()) open_next_bucket(is_live);
    const Candidate first = buckets_[current_].back().copy();
    buckets_[current_].pop_back();
    --size_;
    return first;
  }

 private:
  static constexpr unsigned ring = 64;
  static constexpr int bucket_shift = 26;
  static_assert((2 * diagonal_cost >> bucket_shift) + 1 < ring);

  static unsigned bucket_of(const Candidate& candidate) {
    return (candidate.priority >> bucket_shift) % ring;
  }

  // The next to go is last in its bucket; of equal ones, the newest.
  static void sink(std::vector<Candidate>& bucket, std::size_t position, Candidate candidate) {
    for (; position > 0 && goes_after(candidate, bucket[position - 1]); --position) {
      bucket[position] = bucket[position - 1];
    }
    bucket[position] = candidate;
  }

  template <class IsLive>
  void open_next_bucket(IsLive is_live) {
    occupied_ &= ~(std::uint64_t{1} << current_);
    current_ =
        (current_ + std::countr_zero(std::rotr(occupied_, static_cast<int>(current_)))) % ring;
    std::vector<Candidate>& bucket = buckets_[current_];
    if (bucket.size() == 1) return;
    std::size_t kept = 0;
    for (const Candidate& candidate : bucket) {
      bucket[kept] = candidate;
      kept += static_cast<std::size_t>(is_live(candidate));
    }
    kept = std::max<std::size_t>(kept, 1);  // there must be one to return
    size_ -= bucket.size() - kept;
    bucket.resize(kept);
    constexpr std::size_t most_for_insertion = 48;  // beyond which a sort is the faster
    if (kept <= most_for_insertion) {
      for (std::size_t position = 1; position < kept; ++position)
        sink(bucket, position, bucket[position]);
      return;
    }
    // The order is total, so that it does not depend on the library's sort.
    std::ranges::sort(bucket, [](const Candidate& a, const Candidate& b) {
      if (a.priority != b.priority) return a.priority > b.priority;
      return std::tie(a.cost, a.point.y, a.point.x) < std::tie(b.cost, b.point.y, b.point.x);
    });
  }

  std::array<std::vector<Candidate>, ring> buckets_;
  std::uint64_t occupied_ = 0;
  unsigned current_ = 0;
  std::size_t size_ = 0;
};

}  // namespace mazemill::solvers
