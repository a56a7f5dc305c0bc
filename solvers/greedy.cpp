// Greedy best-first search: the cell that looks nearest a goal goes first, and each cell keeps the
// first way found to it.
#include "solvers/best_first.hpp"
#include "solvers/table.hpp"

namespace mazemill::solvers {
namespace {

struct ByDistanceLeft {
  static bool keeps_its_way(const Routes& routes, Cell cell) {
    return routes.cost(cell) != unreached;
  }

  template <Moves Allowed>
  static Cost priority(Cost /*cost*/, Point point, Goals& goals) {
    return goals.least_cost<Allowed>(point);
  }
};

}  // namespace

SolverInfo greedy() {
  return {.name = "greedy",
          .summary = "the cell that looks nearest the goal first",
          .moves = {Moves::four, Moves::eight},
          .scratch_bytes_per_cell = Routes::bytes_per_cell,
          .make = make_best_first<ByDistanceLeft, HeapFrontier>};
}

}  // namespace mazemill::solvers
