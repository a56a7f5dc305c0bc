// A* (Hart, Nilsson and Raphael 1968). Its usual estimates are consistent, so priorities only creep
// upward and a ring of buckets can stand in for a heap. Other parameters take the general search.
#include "solvers/best_first.hpp"
#include "solvers/table.hpp"
#include "solvers/terrain.hpp"

namespace mazemill::solvers {
namespace {

Priority priority_of_astar(const Arguments& arguments, const Movement& movement) {
  Priority priority{.weight_of_estimate = 1,
                    .heuristic = heuristic_from(arguments),
                    .ties = ties_from(arguments),
                    .order = order_from(arguments)};
  const bool is_tightest =
      priority.heuristic == Heuristic::tightest || priority.heuristic == tightest_for(movement);
  if (is_tightest && priority.ties == Ties::deep && priority.order == straight_moves)
    priority.ties.reset();
  return priority;
}

}  // namespace

SolverInfo astar() {
  return heeding_terrain(
      {.name = "astar",
       .summary = "A*: the least cost so far plus estimate first",
       .optimal = true,
       .scratch_bytes_per_cell = Routes::bytes_per_cell,
       .parameters = {heuristic_parameter(), ties_parameter(), order_parameter()},
       .make = {},
       .can_overestimate =
           [](const Arguments& arguments, const Movement& movement) {
             return can_overestimate(heuristic_from(arguments), movement);
           }},
      [](const Arguments&, Moves moves) {
        return make_ranked<BucketFrontier>(ByLeastTotal(), moves);
      },
      priority_of_astar);
}

}  // namespace mazemill::solvers
