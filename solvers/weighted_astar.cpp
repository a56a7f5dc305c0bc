// Weighted A* (Pohl 1970): the estimate counts for more than the cost so far, so the search heads
// for the goal. A path costs at most the weight times the best, even though no cell is expanded
// twice.
#include "solvers/best_first.hpp"
#include "solvers/table.hpp"
#include "solvers/terrain.hpp"

namespace mazemill::solvers {
namespace {

// With any more, a priority could overflow on the longest maze.
constexpr double most_weight = 100;

class ByWeightedTotal {
 public:
  explicit ByWeightedTotal(const Arguments& arguments) : weight_(arguments.number("weight")) {}

  static bool keeps_its_way(const Routes& routes, Cell cell) { return routes.is_expanded(cell); }

  template <Moves Allowed>
  Cost priority(Cost cost, Point point, Goals& goals) const {
    const auto estimate = static_cast<double>(goals.least_cost(point, metric_of<Allowed>));
    return cost + static_cast<Cost>(weight_ * estimate);
  }

 private:
  double weight_;
};

}  // namespace

SolverInfo weighted_astar() {
  return heeding_terrain(
      {.name = "weighted-astar",
       .summary = "A* with its estimate multiplied by a weight",
       .scratch_bytes_per_cell = Routes::bytes_per_cell,
       .parameters = {Parameter::real("weight", 1.5, 1, most_weight,
                                      "no path costs more than this times the best")},
       .make = {}},
      [](const Arguments& arguments, Moves moves) {
        return make_ranked<HeapFrontier>(ByWeightedTotal(arguments), moves);
      },
      [](const Arguments& arguments) { return Priority{arguments.number("weight")}; });
}

}  // namespace mazemill::solvers
