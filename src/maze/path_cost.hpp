// The cost of a path with straight and diagonal moves.
#pragma once

#include <cstdint>
#include <numbers>

namespace mazemill {

/// Kept as counts, so that two costs are equal exactly or not at all.
struct PathCost {
  std::uint64_t straight = 0;
  std::uint64_t diagonal = 0;

  std::uint64_t length() const { return straight + diagonal; }
  double value() const {
    return static_cast<double>(straight) + static_cast<double>(diagonal) * std::numbers::sqrt2;
  }
  friend bool operator==(const PathCost&, const PathCost&) = default;
};

}  // namespace mazemill
