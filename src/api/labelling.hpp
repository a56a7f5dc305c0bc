// Which solver labels the mazes of an export, or of arrays in memory.
#pragma once

#include "api/call.hpp"
#include "formats/export/fields.hpp"

namespace mazemill {

/// What stands for a format where the arrays are the caller's.
const ExportFormat& arrays_format();

/// If the input is an export, its labels' movement fills in what is not given.
GivenMovement movement_of_labels(Call& call, const GivenMovement& given);

/// The same, but only for rules that are not the default, and that all the inputs have.
GivenMovement with_recorded_rules(Call& call, const GivenMovement& given);

/// There is one for a whole export, so that its labels are of one kind.
Movement movement_of_export(const Call& call, const ExportFormat& format,
                            const GivenMovement& given);

/// Empty if the format has no labels, and none are asked for.
std::optional<SolverChoice> labeller_for(Call& call, const ExportFormat& format,
                                         const std::string& solver, const Movement& movement,
                                         std::span<const Field> fields);

}  // namespace mazemill
