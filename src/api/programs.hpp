// The rules for `external` and `timeout`: which solvers run as other programs.
#pragma once

#include <string>
#include <vector>

#include "jobs/solver_choice.hpp"
#include "mazemill/options.hpp"
#include "programs/program.hpp"

namespace mazemill {

/// Starts the externals that `solvers` takes, and no other, and adds each to the registry.
ProgramChoice start_programs(const ProgramOptions& options, const std::vector<std::string>& solvers,
                             Registry& registry, const ProgramContext& context);

}  // namespace mazemill
