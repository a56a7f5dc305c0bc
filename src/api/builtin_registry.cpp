// The registry of the algorithms that come with mazemill.
#include "core/builtin.hpp"
#include "generators/table.hpp"
#include "mazemill/registry.hpp"
#include "solvers/table.hpp"

namespace mazemill {

Registry builtin_registry() {
  Registry registry;
  for (const auto describe : generators::table) registry.add(describe());
  for (const auto describe : solvers::table) {
    SolverInfo solver = describe();
    solver.make.tested = claim_of(solver);
    registry.add(std::move(solver));
  }
  return registry;
}

}  // namespace mazemill
