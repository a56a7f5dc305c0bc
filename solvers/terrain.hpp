// The searches for costs and for every rule of movement, and the solver that picks among them.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "mazemill/solver.hpp"
#include "solvers/estimate.hpp"
#include "solvers/order.hpp"
#include "solvers/ties.hpp"

namespace mazemill::solvers {

/// In which order a search takes its cells.
struct Priority {
  double weight_of_estimate = 0;
  Heuristic heuristic = Heuristic::tightest;
  bool is_greedy = false;  ///< the estimate alone counts, and of equal ones the cheaper goes first
  bool is_rough = false;   ///< cells of nearly equal cost may go in any order, with no estimate
  std::optional<Ties> ties = {};  ///< without it the larger cost goes first, and then any
  Order order = straight_moves;   ///< of the neighbours, if `ties` is given; diagonals come last
};

/// Of the open cells.
double cheapest_in(const Maze& maze);
/// The median of a few cells that are not free, which a rare huge cost does not sway.
double usual_cost_in(const Maze& maze);

/// Optimal if the weight is at most 1, and the heuristic cannot overestimate.
std::unique_ptr<Solver> make_weighed_search(Priority priority, const Movement& movement);

/// Optimal, and faster than that.
std::unique_ptr<Solver> make_banded_search(const Movement& movement);

/// Whether every move costs just the cell that it enters, which `make_buckets` needs.
inline bool costs_the_cell_alone(const Movement& movement) {
  return movement.cost_rule == CostRule::enter &&
         (!movement.has_diagonals() || movement.diagonal_cost == 1);
}
/// Dijkstra's algorithm, for whole costs.
std::unique_ptr<Solver> make_buckets(const Movement& movement);

using PlainMaker = std::function<std::unique_ptr<Solver>(const Arguments&, Moves)>;
using PriorityMaker = std::function<Priority(const Arguments&, const Movement&)>;

/// Completes the description of a solver that heeds costs and keeps every rule. `plain` makes its
/// search for mazes with no costs under the default rules, unless it has a rule for ties.
SolverInfo heeding_terrain(SolverInfo info, const PlainMaker& plain, const PriorityMaker& priority);

}  // namespace mazemill::solvers
