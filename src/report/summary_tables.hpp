// A report group by group: summary.csv, and the tables that people read.
#pragma once

#include <string>

#include "io/table.hpp"
#include "report/report.hpp"

namespace mazemill {

std::string summary_csv(const Report& report);
/// It has a section for each group of each run.
Table summary_table(const Report& report);
/// Median time a maze and a cell for each generator and size; no sections if nothing was generated.
Table generation_table(const Report& report);

}  // namespace mazemill
