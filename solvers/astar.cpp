// A* (Hart, Nilsson and Raphael 1968) with Manhattan or octile distance. Both are consistent, so
// priorities only creep upward and a ring of buckets can stand in for a heap.
#include "solvers/best_first.hpp"
#include "solvers/table.hpp"

namespace mazemill::solvers {

SolverInfo astar() {
  return {.name = "astar",
          .summary = "A* with Manhattan or octile distance; ties go to the larger g",
          .optimal = true,
          .moves = {Moves::four, Moves::eight},
          .scratch_bytes_per_cell = Routes::bytes_per_cell,
          .make = make_best_first<ByLeastTotal, BucketFrontier>};
}

}  // namespace mazemill::solvers
