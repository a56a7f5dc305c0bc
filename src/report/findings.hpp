#pragma once

#include <string>
#include <vector>

#include "mazemill/registry.hpp"
#include "report/report.hpp"

namespace mazemill {

/// What the report shows, a sentence for each thing. No winner is named that the data cannot carry.
std::vector<std::string> findings_of(const Report& report, const Registry& registry);

/// What should be known about a group's answers: mazes with no path, faults, published costs.
std::vector<std::string> remarks_on_answers(const GroupStatistics& group);

/// Median time a maze and a cell for each generator and size; no sections if nothing was generated.
Table generation_table(const Report& report);

}  // namespace mazemill
