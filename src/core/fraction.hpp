// Thresholds such as "a tenth of the tiles", which must not depend on rounding.
#pragma once

#include <compare>
#include <cstdint>

namespace mazemill {

class Fraction {
 public:
  constexpr Fraction(std::uint64_t part, std::uint64_t whole) : part_(part), whole_(whole) {}

  /// Rounded down.
  constexpr std::uint64_t of(std::uint64_t count) const { return count * part_ / whole_; }

  friend constexpr std::strong_ordering operator<=>(Fraction a, Fraction b) {
    return a.part_ * b.whole_ <=> b.part_ * a.whole_;
  }

 private:
  std::uint64_t part_;
  std::uint64_t whole_;
};

}  // namespace mazemill
