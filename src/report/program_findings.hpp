// What must be known to read the figures of solvers that ran as other programs.
#pragma once

#include <string>
#include <vector>

#include "io/table.hpp"
#include "report/report.hpp"

namespace mazemill {

/// Each one's clock, round trip, memory and command; no sections if there were none.
Table program_table(const Report& report);
/// A sentence, without its full stop, for each way in which their figures are not like ours.
std::vector<std::string> remarks_on_programs(const RunReport& run);

}  // namespace mazemill
