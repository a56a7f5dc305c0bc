// Buckets of cells in no order, which take an entry or pass it over without a branch.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace mazemill::solvers {

/// There is always room for one entry at a bucket's end.
class Ring {
 public:
  using Entry = std::uint64_t;
  static constexpr std::size_t most_buckets = 256;

  Ring() {
    for (std::size_t bucket = 0; bucket < most_buckets; ++bucket) grow(bucket);
  }

  void clear(std::size_t bucket) { ends_[bucket] = stores_[bucket].data(); }
  std::span<const Entry> entries(std::size_t bucket) const {
    return {stores_[bucket].data(), ends_[bucket]};
  }
  void offer(std::size_t bucket, Entry entry, bool is_taken) {
    Entry* end = ends_[bucket];
    *end = entry;
    ends_[bucket] = end += static_cast<std::size_t>(is_taken);
    if (end == limits_[bucket]) [[unlikely]] {
      grow(bucket);
    }
  }

 private:
  [[gnu::noinline]] void grow(std::size_t bucket) {
    std::vector<Entry>& store = stores_[bucket];
    const std::size_t count = store.size();
    store.resize(std::max<std::size_t>(2 * count, 8));
    ends_[bucket] = store.data() + count;
    limits_[bucket] = store.data() + store.size();
  }

  std::array<Entry*, most_buckets> ends_{};
  std::array<Entry*, most_buckets> limits_{};
  std::array<std::vector<Entry>, most_buckets> stores_;
};

}  // namespace mazemill::solvers
