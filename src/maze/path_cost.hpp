// The cost of a path, and when two costs count as equal.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <span>

#include "mazemill/maze.hpp"

namespace mazemill {

struct PathCost {
  double value = 0;
  std::uint64_t length = 0;
  std::uint64_t diagonals = 0;
};

/// The moves must be allowed. Diagonals are summed apart, so that paths of whole costs which tie do
/// so exactly.
inline PathCost cost_of_path(const Maze& maze, Point start, const Movement& movement,
                             std::span<const Move> path) {
  double straight = 0;
  double diagonal = 0;
  std::uint64_t diagonals = 0;
  Cell at = maze.cell(start);
  for (const Move move : path) {
    const double left = maze.cost(at);
    const double cost = movement.cost_between(left, maze.cost(at += maze.offset(move)));
    const unsigned slant = index_of(move) / 4;  // A branch on this could not be foreseen.
    straight += cost * (1 - slant);
    diagonal += cost * slant;
    diagonals += slant;
  }
  return {straight + diagonal * movement.diagonal_cost, path.size(), diagonals};
}

/// A finite cost stays finite, since infinity stands for a wall.
inline float as_float32(double cost) {
  constexpr double largest = std::numeric_limits<float>::max();
  return static_cast<float>(cost > largest && cost < HUGE_VAL ? largest : cost);
}

/// The share by which two equal costs may differ. Real costs may have been through a float32.
inline double cost_tolerance(const Maze& maze) {
  return maze.cost_kind() == CostKind::real ? 1e-6 : 1e-9;
}

inline bool costs_agree(const Maze& maze, double one, double other) {
  if (one == other) return true;
  constexpr double exact_in_float32 = 0x1p24;
  const double larger = std::max(one, other);
  const bool are_whole = one == std::floor(one) && other == std::floor(other);
  return (!are_whole || larger > exact_in_float32) &&
         std::abs(one - other) <= cost_tolerance(maze) * larger;
}

}  // namespace mazemill
