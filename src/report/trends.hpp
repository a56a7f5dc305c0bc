// The figures that are followed along a sweep.
#pragma once

#include <map>
#include <string>

#include "report/report.hpp"

namespace mazemill {

double share_with_path(const GroupStatistics* group);

/// For each solver's label, the k that best fits its median time to cells^k. It has none unless it
/// solved enough mazes of each size, and the largest has twice the cells of the smallest.
std::map<std::string, double> growth_exponents(const std::vector<const GroupStatistics*>& sizes);

/// The groups that differ only in their sizes, in the order of the run.
std::vector<std::vector<const GroupStatistics*>> families_of(const RunReport& run);

}  // namespace mazemill
