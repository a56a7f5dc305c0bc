// Joining the shards of a job.
#pragma once

#include <string>
#include <vector>

#include "io/messages.hpp"
#include "store/existing.hpp"

namespace mazemill {

/// Each joins all the shards of one job, given in any order, into what one machine would have
/// written. A missing, doubled, unfinished or foreign part is refused before anything is written.
SolveTotals merge_results(const std::vector<std::string>& parts, const std::string& out,
                          Existing existing, Messages& messages);
void merge_datasets(const std::vector<std::string>& parts, const std::string& out,
                    Existing existing);

}  // namespace mazemill
