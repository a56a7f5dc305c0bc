// Which solver labels the mazes of an export, or of arrays in memory.
#pragma once

#include "api/call.hpp"
#include "formats/export/fields.hpp"

namespace mazemill {

/// What stands for a format where the arrays are the caller's.
const ExportFormat& arrays_format();

/// Unless they are given: eight if the input is an export that was labelled with those.
std::optional<Moves> moves_of_labels(Call& call, std::optional<Moves> given);

/// Empty if the format has no labels, and none are asked for.
std::optional<SolverChoice> labeller_for(Call& call, const ExportFormat& format,
                                         const std::string& solver, std::optional<Moves> moves,
                                         std::span<const Field> fields);

}  // namespace mazemill
