// Gives the serve job its solver and its input.
#include "api/serve.hpp"

#include "engine/machine.hpp"
#include "jobs/serve.hpp"
#include "jobs/solver_choice.hpp"

namespace mazemill {

void serve(const Registry& registry, const std::string& solver, std::optional<Moves> moves,
           const std::function<void(std::string_view)>& reply) {
  SolverSpec spec;
  try {
    spec = registry.solver(solver);
    if (moves) require_movement(spec, *moves);
  } catch (const UsageError& error) {
    throw UsageError("`solver`: " + error.diagnostic());
  }
  InputFile input("-", usable_memory());
  RequestReader requests(input);
  serve_requests(spec, moves ? std::vector{*moves} : spec.info.moves, requests, reply);
}

}  // namespace mazemill
