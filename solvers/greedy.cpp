// Greedy best-first search: the cell that looks nearest a goal goes first, and each cell keeps the
// first way found to it.
#include "solvers/best_first.hpp"
#include "solvers/table.hpp"
#include "solvers/terrain.hpp"

namespace mazemill::solvers {
namespace {

struct ByDistanceLeft {
  static bool keeps_its_way(const Routes& routes, Cell cell) {
    return routes.cost(cell) != unreached;
  }

  template <Moves Allowed>
  static Cost priority(Cost /*cost*/, Point point, Goals& goals) {
    return goals.least_cost(point, metric_of<Allowed>);
  }
};

}  // namespace

SolverInfo greedy() {
  return heeding_terrain(
      {.name = "greedy",
       .summary = "the cell that looks nearest the goal first",
       .scratch_bytes_per_cell = Routes::bytes_per_cell,
       .make = {}},
      [](const Arguments&, Moves moves) {
        return make_ranked<HeapFrontier>(ByDistanceLeft(), moves);
      },
      [](const Arguments&) { return Priority{.weight_of_estimate = 1, .is_greedy = true}; });
}

}  // namespace mazemill::solvers
