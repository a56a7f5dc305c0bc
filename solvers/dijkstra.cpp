// Dijkstra's algorithm (1959): the cell that is cheapest to reach goes first.
#include "solvers/best_first.hpp"
#include "solvers/table.hpp"

namespace mazemill::solvers {
namespace {

struct ByCostSoFar {
  static bool keeps_its_way(const Routes& /*routes*/, Cell /*cell*/) { return false; }

  template <Moves>
  static Cost priority(Cost cost, Point /*point*/, Goals& /*goals*/) {
    return cost;
  }
};

}  // namespace

SolverInfo dijkstra() {
  return {.name = "dijkstra",
          .summary = "the cheapest cell first, with no estimate",
          .optimal = true,
          .moves = {Moves::four, Moves::eight},
          .scratch_bytes_per_cell = Routes::bytes_per_cell,
          .make = make_best_first<ByCostSoFar, BucketFrontier>};
}

}  // namespace mazemill::solvers
