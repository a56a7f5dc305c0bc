// Whether a run that is resumed would go on with the mazes that it began with.
#pragma once

#include "api/call.hpp"
#include "store/result_folder.hpp"

namespace mazemill {

/// Reads the inputs as far as the folder's run got, and throws unless they give just the queries of
/// its rows. It changes nothing in the folder.
void require_same_queries(const ResultFolder& folder, Call& call, const SolverChoice& solvers);

}  // namespace mazemill
