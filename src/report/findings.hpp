// A report in words.
#pragma once

#include <string>
#include <vector>

#include "mazemill/registry.hpp"
#include "report/report.hpp"

namespace mazemill {

/// What the report shows, a sentence for each thing. No winner is named that the data cannot carry.
std::vector<std::string> findings_of(const Report& report, const Registry& registry);

/// One run as its caller gets it: the summary, and what should be known about the answers.
void sum_up(const Report& report, SolveTotals& totals);

/// Median time a maze and a cell for each generator and size; no sections if nothing was generated.
Table generation_table(const Report& report);

}  // namespace mazemill
