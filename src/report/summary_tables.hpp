// A line for each group and solver: summary.csv, and the table that people read.
#pragma once

#include <string>

#include "io/table.hpp"
#include "report/report.hpp"

namespace mazemill {

std::string summary_csv(const Report& report);
/// It has a section for each group of each run.
Table summary_table(const Report& report);

}  // namespace mazemill
