// Greedy best-first search: the cell that looks nearest a goal goes first, and each cell keeps the
// first way found to it.
#include "solvers/best_first.hpp"
#include "solvers/table.hpp"
#include "solvers/terrain.hpp"

namespace mazemill::solvers {
namespace {

struct ByDistanceLeft : ChosenEstimate {
  using ChosenEstimate::ChosenEstimate;

  static bool keeps_its_way(const Routes& routes, Cell cell) {
    return routes.cost(cell) != unreached;
  }

  static Cost priority(Cost /*cost*/, Cost estimate) { return estimate; }
};

}  // namespace

SolverInfo greedy() {
  return heeding_terrain(
      {.name = "greedy",
       .summary = "the cell that looks nearest the goal first",
       .scratch_bytes_per_cell = Routes::bytes_per_cell,
       .parameters = {heuristic_parameter()},
       .make = {}},
      [](const Arguments& arguments, Moves moves) {
        return make_ranked<HeapFrontier>(ByDistanceLeft(arguments, moves), moves);
      },
      [](const Arguments& arguments, const Movement&) {
        return Priority{
            .weight_of_estimate = 1, .heuristic = heuristic_from(arguments), .is_greedy = true};
      });
}

}  // namespace mazemill::solvers
