// How a path may move, and what each move costs.
#pragma once

#include <compare>
#include <numbers>
#include <optional>

#include "mazemill/grid.hpp"

namespace mazemill {

/// A diagonal needs both ways round its corner open, one of them, or neither.
enum class Diagonal : std::uint8_t { clear, cut, squeeze };
/// A move costs the cell that it enters, or the mean of its two cells; either way times its length.
enum class CostRule : std::uint8_t { enter, mean };

inline constexpr std::array every_diagonal{Diagonal::clear, Diagonal::cut, Diagonal::squeeze};

struct Movement {
  Moves moves;
  Diagonal diagonal;
  double diagonal_cost;  ///< a diagonal's length, from 1 to 2
  CostRule cost_rule;

  constexpr Movement(Moves its_moves = Moves::four, Diagonal its_diagonal = Diagonal::clear,
                     double its_diagonal_cost = std::numbers::sqrt2,
                     CostRule its_cost_rule = CostRule::enter)
      : moves(its_moves),
        diagonal(moves == Moves::eight ? its_diagonal : Diagonal::clear),
        diagonal_cost(moves == Moves::eight ? its_diagonal_cost : std::numbers::sqrt2),
        cost_rule(its_cost_rule) {}
  /// A solver that keeps only the default rules need take no more than this.
  constexpr operator Moves() const { return moves; }

  constexpr unsigned count() const { return static_cast<unsigned>(moves); }
  constexpr bool has_diagonals() const { return moves == Moves::eight; }
  constexpr bool has_default_diagonals() const {
    return diagonal == Diagonal::clear && diagonal_cost == std::numbers::sqrt2;
  }
  constexpr bool has_default_rules() const {
    return has_default_diagonals() && cost_rule == CostRule::enter;
  }
  constexpr double length_of(Move move) const { return is_diagonal(move) ? diagonal_cost : 1; }
  /// What a move of length 1 costs, between cells of these costs.
  constexpr double cost_between(double left, double entered) const {
    return cost_rule == CostRule::enter ? entered : (left + entered) / 2;
  }

  friend constexpr auto operator<=>(const Movement&, const Movement&) = default;
};

/// The options that go with `moves`. Either of the first two makes 8 moves the default.
struct MoveRules {
  std::optional<Diagonal> diagonal = {};
  std::optional<double> diagonal_cost = {};
  std::optional<CostRule> cost_rule = {};
};

}  // namespace mazemill
