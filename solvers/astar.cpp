// A* (Hart, Nilsson and Raphael 1968) with Manhattan or octile distance. Both are consistent, so
// priorities only creep upward and a ring of buckets can stand in for a heap.
#include "solvers/best_first.hpp"
#include "solvers/table.hpp"
#include "solvers/terrain.hpp"

namespace mazemill::solvers {

SolverInfo astar() {
  return heeding_terrain(
      {.name = "astar",
       .summary = "A* with Manhattan or octile distance; ties go to the larger g",
       .optimal = true,
       .scratch_bytes_per_cell = Routes::bytes_per_cell,
       .make = {}},
      [](const Arguments&, Moves moves) {
        return make_ranked<BucketFrontier>(ByLeastTotal(), moves);
      },
      [](const Arguments&) { return Priority{.weight_of_estimate = 1}; });
}

}  // namespace mazemill::solvers
