// Names the heuristics, and gives each its metric.
#include "solvers/estimate.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace mazemill::solvers {
namespace {

constexpr std::array heuristic_names{"tightest",  "manhattan", "euclidean",
                                     "chebyshev", "octile",    "zero"};

Metric metric_for(Heuristic heuristic, Cost straight, Cost diagonal) {
  if (heuristic == Heuristic::zero) return {0, 0};
  if (heuristic == Heuristic::manhattan) return {straight, straight};
  return {straight, heuristic == Heuristic::octile ? diagonal - straight : 0};
}

}  // namespace

Parameter heuristic_parameter() {
  return Parameter::choice("heuristic", {heuristic_names.begin(), heuristic_names.end()},
                           "manhattan, euclidean, chebyshev, octile or zero");
}

Heuristic heuristic_from(const Arguments& arguments) {
  return static_cast<Heuristic>(std::ranges::find(heuristic_names, arguments.text("heuristic")) -
                                heuristic_names.begin());
}

Heuristic tightest_for(const Movement& movement) {
  return movement.has_diagonals() ? Heuristic::octile : Heuristic::manhattan;
}

// Octile distance is made with the rules' own diagonal, and the others are never more than that.
bool can_overestimate(Heuristic heuristic, const Movement& movement) {
  if (!movement.has_diagonals()) return false;
  return (heuristic == Heuristic::manhattan && movement.diagonal_cost < 2) ||
         (heuristic == Heuristic::euclidean && movement.diagonal_cost < std::numbers::sqrt2);
}

Estimate::Estimate(Heuristic heuristic, const Movement& movement, Cost straight, Cost diagonal)
    : metric_(metric_for(heuristic == Heuristic::tightest ? tightest_for(movement) : heuristic,
                         straight, diagonal)),
      is_euclidean_(heuristic == Heuristic::euclidean) {}

// A multiple of the root of two is rounded as diagonals are, so that it ties with them exactly.
Cost Estimate::root_of(Cost square) const {
  const double root = std::sqrt(static_cast<double>(square));
  const auto straight = static_cast<double>(metric_.straight);
  const auto rounded = [](double number) { return static_cast<Cost>(std::llrint(number)); };
  const Cost diagonals = rounded(root / std::numbers::sqrt2);
  if (2 * diagonals * diagonals == square)
    return diagonals * rounded(straight * std::numbers::sqrt2);
  return rounded(root * straight);
}

}  // namespace mazemill::solvers
