// A seeded order of any number of items, of which any place can be had at once.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <utility>

#include "mazemill/rng.hpp"

namespace mazemill {

/// A Feistel network permutes the numbers of so many bits, and is applied again until the result is
/// below the count (Black and Rogaway 2002).
class Shuffle {
 public:
  Shuffle(std::uint64_t count, std::uint64_t seed)
      : count_(count), half_bits_(std::max<int>(least_half_bits, (std::bit_width(count) + 1) / 2)) {
    SplitMix64 seeder(seed);
    for (std::uint64_t& key : keys_) key = seeder.next();
  }

  /// The item at this place, which must be below the count.
  std::uint64_t operator()(std::uint64_t place) const {
    const std::uint64_t half = (std::uint64_t{1} << half_bits_) - 1;
    do {
      std::uint64_t high = place >> half_bits_;
      std::uint64_t low = place & half;
      for (const std::uint64_t key : keys_)
        high = std::exchange(low, high ^ (SplitMix64(key + low).next() & half));
      place = (high << half_bits_) | low;
    } while (place >= count_);
    return place;
  }

 private:
  static constexpr int least_half_bits = 3;  // With fewer, some orders are clearly more likely.

  std::uint64_t count_;
  int half_bits_;
  std::array<std::uint64_t, 6> keys_{};
};

}  // namespace mazemill
