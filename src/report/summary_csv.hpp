// summary.csv: a row for each run, group and solver.
#pragma once

#include <set>
#include <string>

#include "report/report.hpp"

namespace mazemill {

std::string summary_csv(const Report& report);
/// What the programs of any run counted for themselves.
std::set<std::string> counts_in(const Report& report);

}  // namespace mazemill
