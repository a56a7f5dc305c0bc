// Holds `solver` and `moves` against what a format and its fields need.
#include "api/labelling.hpp"
#include "core/say.hpp"

namespace mazemill {

const ExportFormat& arrays_format() {
  static const ExportFormat format{.name = {}, .summary = {}, .holds_costs = true};
  return format;
}

GivenMovement movement_of_labels(Call& call, const GivenMovement& given) {
  if (call.inputs.files().empty()) return given;
  const Input& input = call.inputs.files().front();
  const ReadContext context{input.path, call.inputs.options(), call.messages};
  const Movement movement = given.over(input.facts(context).movement);
  if (movement == given.over({})) return given;
  if (movement.has_default_rules()) {
    context.assume("its labels have 8 moves, so those are used (or give `moves`)");
  } else {
    context.assume("its labels' rules are used: {}", title_suffix(movement).substr(2));
  }
  return GivenMovement(movement);
}

GivenMovement with_recorded_rules(Call& call, const GivenMovement& given) {
  std::optional<Movement> shared;
  try {
    for (const Input& input : call.inputs.files()) {
      const Movement own = input.facts({input.path, call.inputs.options(), call.messages}).movement;
      if (own.has_default_rules() || own != shared.value_or(own)) return given;
      shared = own;
    }
  } catch (const Error&) {
    return given;  // The fault is that file's alone, and is reported when it is read.
  }
  return movement_of_labels(call, given);
}

Movement movement_of_export(const Call& call, const ExportFormat& format,
                            const GivenMovement& given) {
  if (!format.moves) return given.over(call.usual_movements.front());
  const Movement movement = given.over(*format.moves);
  if (movement.moves != format.moves)
    throw UsageError(
        say("`moves`: the {} format has {} moves", format.name, static_cast<int>(*format.moves)));
  if (!movement.has_default_diagonals())
    throw UsageError(say("{}: the {} format has only the default rule",
                         options_of_rules(movement).front(), format.name));
  return movement;
}

std::optional<SolverChoice> labeller_for(Call& call, const ExportFormat& format,
                                         const std::string& solver, const Movement& movement,
                                         std::span<const Field> fields) {
  if (format.solver.empty() && solver.empty()) return std::nullopt;
  require_moves(fields, movement.moves);
  const GivenMovement given(movement);
  SolverChoice labeller = has_field(fields, "trace")
                              ? call.choose_labeller(solver, tracing_solver, given, tracing_solver)
                              : call.choose_labeller(solver, format.solver, given);
  if (labeller.names().size() > 1)
    throw UsageError("`solver`: an export is labelled by one solver");
  if (format.needs_optimal && !is_optimal(labeller.solvers(movement, false).front(), movement)) {
    throw UsageError(
        "`solver`: a scenario's costs must be the true ones, so it needs an optimal solver");
  }
  return labeller;
}

}  // namespace mazemill
