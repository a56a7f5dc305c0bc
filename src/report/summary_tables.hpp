// A report group by group, as the tables that people read. One with nothing to show has no
// sections.
#pragma once

#include "io/table.hpp"
#include "report/report.hpp"

namespace mazemill {

/// It has a section for each group of each run in which some query ended so.
Table summary_table(const Report& report, Ending ending = Ending::path);
/// Each solver's median time along the sizes and parameters that a run swept.
Table sweep_table(const Report& report);
/// Median time a maze and a cell for each generator and size.
Table generation_table(const Report& report);

/// One run as its caller gets it: the summary, and what should be known about the answers.
void sum_up(RunReport run, SolveTotals& totals);

}  // namespace mazemill
