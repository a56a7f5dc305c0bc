// Holds `solver` and `moves` against what a format and its fields need.
#include "api/labelling.hpp"
#include "core/say.hpp"

namespace mazemill {

const ExportFormat& arrays_format() {
  static const ExportFormat format{.name = {}, .summary = {}};
  return format;
}

std::optional<Moves> moves_of_labels(Call& call, std::optional<Moves> given) {
  if (given || call.inputs.files().empty()) return given;
  const Input& input = call.inputs.files().front();
  const Reading reading{input.path, call.inputs.options(), call.messages};
  if (input.facts(reading).moves == Moves::four) return std::nullopt;
  reading.assume("its labels have 8 moves, so those are used (or give `moves`)");
  return Moves::eight;
}

std::optional<SolverChoice> labeller_for(Call& call, const ExportFormat& format,
                                         const std::string& solver, std::optional<Moves> moves,
                                         std::span<const Field> fields) {
  if (format.solver.empty() && solver.empty()) return std::nullopt;
  if (moves && format.moves && moves != format.moves) {
    throw UsageError(
        say("`moves`: the {} format has {} moves", format.name, static_cast<int>(*format.moves)));
  }
  // One set of moves for the whole export, so that its labels are of one kind.
  const Moves chosen = format.moves.value_or(moves.value_or(call.default_moves.front()));
  require_moves(fields, chosen);
  SolverChoice labeller = call.choose_labeller(solver, format.solver, chosen);
  if (labeller.names().size() > 1)
    throw UsageError("`solver`: an export is labelled by one solver");
  if (format.needs_optimal && !labeller.solvers(chosen).front().info.optimal) {
    throw UsageError(
        "`solver`: a scenario's costs must be the true ones, so it needs an optimal solver");
  }
  return labeller;
}

}  // namespace mazemill
