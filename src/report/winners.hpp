// Who wins a run on each measure, by how much, where that changes, and why.
#pragma once

#include "report/report.hpp"
#include "report/wording.hpp"

namespace mazemill {

/// At most six, and none if no two solvers can be compared.
Sentences winners_of(const RunReport& run);

}  // namespace mazemill
