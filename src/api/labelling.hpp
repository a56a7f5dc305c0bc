// Which solver labels the mazes of an export, or of arrays in memory.
#pragma once

#include "api/call.hpp"
#include "formats/export/fields.hpp"

namespace mazemill {

/// What stands for a format where the arrays are the caller's.
const ExportFormat& arrays_format();

/// Empty if the format has no labels, and none are asked for.
std::optional<SolverChoice> labeller_for(Call& call, const ExportFormat& format,
                                         const std::string& solver, std::optional<Moves> moves,
                                         std::span<const Field> fields);

}  // namespace mazemill
