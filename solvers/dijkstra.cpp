// Dijkstra's algorithm (1959): the cell that is cheapest to reach goes first.
#include "solvers/best_first.hpp"
#include "solvers/table.hpp"
#include "solvers/terrain.hpp"

namespace mazemill::solvers {
namespace {

struct ByCostSoFar {
  static bool keeps_its_way(const Routes& /*routes*/, Cell /*cell*/) { return false; }

  template <Moves>
  static Cost estimate(Point /*point*/, Goals& /*goals*/) {
    return 0;
  }
  static Cost priority(Cost cost, Cost /*estimate*/) { return cost; }
};

}  // namespace

SolverInfo dijkstra() {
  return heeding_terrain(
      {.name = "dijkstra",
       .summary = "the cheapest cell first, with no estimate",
       .optimal = true,
       .scratch_bytes_per_cell = Routes::bytes_per_cell,
       .make = {}},
      [](const Arguments&, Moves moves) {
        return make_ranked<BucketFrontier>(ByCostSoFar(), moves);
      },
      [](const Arguments&, const Movement&) { return Priority{}; });
}

}  // namespace mazemill::solvers
