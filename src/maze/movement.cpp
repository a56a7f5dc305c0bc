// Fills given rules in with the usual ones, and puts them into words.
#include "maze/movement.hpp"

#include <algorithm>
#include <cmath>

#include "core/say.hpp"
#include "mazemill/error.hpp"

namespace mazemill {

std::optional<double> as_diagonal_cost(double length) {
  constexpr double rounding_of_float32 = 1e-7;  // in which a tensor may hold it
  if (std::abs(length - std::numbers::sqrt2) < rounding_of_float32) return std::numbers::sqrt2;
  return length >= 1 && length <= 2 ? std::optional(length) : std::nullopt;
}

GivenMovement::GivenMovement(std::optional<Moves> given_moves, const MoveRules& given_rules)
    : moves(given_moves), rules(given_rules) {
  if (!moves && (rules.diagonal || rules.diagonal_cost)) moves = Moves::eight;
  if (!rules.diagonal_cost) return;
  rules.diagonal_cost = as_diagonal_cost(*rules.diagonal_cost);
  if (!rules.diagonal_cost) throw UsageError("`diagonal_cost`: it must be a number from 1 to 2");
}

GivenMovement::GivenMovement(const Movement& movement)
    : moves(movement.moves), rules{movement.diagonal, movement.diagonal_cost, movement.cost_rule} {}

Movement GivenMovement::over(const Movement& usual) const {
  return {moves.value_or(usual.moves), rules.diagonal.value_or(usual.diagonal),
          rules.diagonal_cost.value_or(usual.diagonal_cost),
          rules.cost_rule.value_or(usual.cost_rule)};
}

std::vector<NamedOption> options_of_rules(const Movement& movement) {
  const Movement usual;
  std::vector<NamedOption> options;
  if (movement.diagonal != usual.diagonal)
    options.push_back(option_with("diagonal", name_of(movement.diagonal)));
  if (movement.diagonal_cost != usual.diagonal_cost)
    options.push_back(option_with("diagonal-cost", movement.diagonal_cost));
  if (movement.cost_rule != usual.cost_rule)
    options.push_back(option_with("cost-rule", name_of(movement.cost_rule)));
  return options;
}

std::string title_suffix(const Movement& movement) {
  std::string suffix = movement.has_diagonals() ? ", 8 moves" : "";
  for (const NamedOption& option : options_of_rules(movement))
    suffix += ", " + option.name + ' ' + std::get<std::string>(option.value);
  std::ranges::replace(suffix, '-', ' ');
  return suffix;
}

Diagnostic movement_fault(Kind kind, const Movement& movement) {
  if (kind == Kind::tiles || movement.diagonal != Diagonal::squeeze) return {};
  return "`diagonal=squeeze` would go through the walls of a wall maze; it is for tile mazes";
}

}  // namespace mazemill
