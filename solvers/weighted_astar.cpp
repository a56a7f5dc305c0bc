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

class ByWeightedTotal : public ChosenEstimate {
 public:
  ByWeightedTotal(const Arguments& arguments, Moves moves)
      : ChosenEstimate(arguments, moves), weight_(arguments.number("weight")) {}

  static bool keeps_its_way(const Routes& routes, Cell cell) { return routes.is_expanded(cell); }

  Cost priority(Cost cost, Cost estimate) const {
    return cost + static_cast<Cost>(weight_ * static_cast<double>(estimate));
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
                                      "no path costs more than this times the best"),
                      heuristic_parameter()},
       .make = {}},
      [](const Arguments& arguments, Moves moves) {
        return make_ranked<HeapFrontier>(ByWeightedTotal(arguments, moves), moves);
      },
      [](const Arguments& arguments, const Movement&) {
        return Priority{arguments.number("weight"), heuristic_from(arguments)};
      });
}

}  // namespace mazemill::solvers
