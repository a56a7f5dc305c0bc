// Some of a run's groups in few words: "on kruskal and prim up to 32x32".
#pragma once

#include <string>
#include <vector>

#include "report/report.hpp"

namespace mazemill {

using Groups = std::vector<const GroupStatistics*>;

/// Tells the chosen groups from the others of the run. A long description ends in a count.
std::string whereabouts(const RunReport& run, const Groups& chosen);

}  // namespace mazemill
