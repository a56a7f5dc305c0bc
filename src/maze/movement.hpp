// The rules of movement as they are given, named and checked.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mazemill/diagnostic.hpp"
#include "mazemill/maze.hpp"

namespace mazemill {

inline constexpr std::array<std::string_view, 3> diagonal_names{"clear", "cut", "squeeze"};
inline constexpr std::array<std::string_view, 2> cost_rule_names{"enter", "mean"};

inline std::string_view name_of(Diagonal rule) {
  return diagonal_names[static_cast<std::size_t>(rule)];
}
inline std::string_view name_of(CostRule rule) {
  return cost_rule_names[static_cast<std::size_t>(rule)];
}

/// Empty unless it is from 1 to 2. The square root of two is known by its first eight digits.
std::optional<double> as_diagonal_cost(double length);

/// What the options say. The rest is left to the mazes, or to their labels.
struct GivenMovement {
  GivenMovement() = default;
  /// Throws a UsageError if a diagonal cannot be so long.
  GivenMovement(std::optional<Moves> given_moves, const MoveRules& given_rules = {});
  /// Leaves nothing open.
  explicit GivenMovement(const Movement& movement);

  bool is_empty() const { return !moves && !rules.cost_rule; }
  Movement over(const Movement& usual) const;

  std::optional<Moves> moves;
  MoveRules rules;
};

/// The options for those of its rules that are not the default.
std::vector<NamedOption> options_of_rules(const Movement& movement);
/// "", or such as ", 8 moves, diagonal cut", to follow a title.
std::string title_suffix(const Movement& movement);
/// Why a maze of this kind cannot be walked so; empty if it can.
Diagnostic movement_fault(Kind kind, const Movement& movement);

}  // namespace mazemill
