// xoshiro256++ seeded through SplitMix64 (Blackman and Vigna), with draws of our own: the
// standard library's distributions differ between implementations, and a seed must not.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace mazemill {

class SplitMix64 {
 public:
  explicit constexpr SplitMix64(std::uint64_t seed) : state_(seed) {}

  constexpr void skip(std::uint64_t draws) { state_ += draws * increment; }
  constexpr std::uint64_t next() {
    std::uint64_t z = state_ += increment;
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9;
    z = (z ^ (z >> 27)) * 0x94D049BB133111EB;
    return z ^ (z >> 31);
  }

 private:
  static constexpr std::uint64_t increment = 0x9E3779B97F4A7C15;
  std::uint64_t state_;
};

class Rng {
 public:
  explicit constexpr Rng(const std::array<std::uint64_t, 4>& state) : state_(state) {}
  explicit constexpr Rng(std::uint64_t seed) {
    SplitMix64 seeder(seed);
    for (std::uint64_t& word : state_) word = seeder.next();
  }

  constexpr std::uint64_t next() {
    auto& [a, b, c, d] = state_;
    const std::uint64_t result = std::rotl(a + d, 23) + a;
    const std::uint64_t shifted = b << 17;
    c ^= a;
    d ^= b;
    b ^= c;
    a ^= d;
    c ^= shifted;
    d = std::rotl(d, 45);
    return result;
  }

  /// Passes over so many draws of `next`, in some tens of microseconds however many they are.
  void skip(std::uint64_t draws);

  /// Uniform in [0, bound), without bias (Lemire's multiply and reject).
  constexpr std::uint32_t below(std::uint32_t bound) {
    for (;;) {
      const std::uint64_t product = (next() >> 32) * bound;
      const auto fraction = static_cast<std::uint32_t>(product);
      if (fraction >= bound || fraction >= (0U - bound) % bound) [[likely]] {
        return static_cast<std::uint32_t>(product >> 32);
      }
    }
  }

  /// Uniform in [low, high].
  constexpr int between(int low, int high) { return low + static_cast<int>(below(high - low + 1)); }
  constexpr bool coin() { return (next() >> 63) != 0; }
  constexpr bool chance(double probability) { return (next() >> 32) < scaled(probability); }

  /// 64 independent bits, each set with the probability. Every lane compares a random fraction
  /// with the probability digit by digit, so about eight draws settle the whole word.
  constexpr std::uint64_t chances(double probability) {
    const std::uint64_t threshold = scaled(probability);
    if ((threshold >> 32) != 0) return ~std::uint64_t{0};
    std::uint64_t smaller = 0;
    std::uint64_t level = ~std::uint64_t{0};
    for (std::uint64_t digits = threshold << 32; digits != 0 && level != 0; digits <<= 1) {
      const std::uint64_t digit = 0 - (digits >> 63);
      const std::uint64_t differs = next() & level;
      smaller |= differs & digit;
      level ^= differs;
    }
    return smaller;
  }

 private:
  static constexpr std::uint64_t scaled(double probability) {
    return static_cast<std::uint64_t>(static_cast<std::int64_t>(probability * 0x1p32));
  }

  std::array<std::uint64_t, 4> state_{};
};

}  // namespace mazemill
