// What must be known to read the figures of solvers that ran as other programs.
#pragma once

#include "io/table.hpp"
#include "report/report.hpp"

namespace mazemill {

/// Each one's clock, round trip, memory and command; no sections if there were none. Its notes say
/// how their figures are not like ours.
Table program_table(const Report& report);

}  // namespace mazemill
