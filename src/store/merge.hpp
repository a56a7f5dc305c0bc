// Joining the shards of a job.
#pragma once

#include <stop_token>
#include <string>
#include <vector>

#include "io/messages.hpp"
#include "mazemill/registry.hpp"

namespace mazemill {

/// Each joins all the shards of one job, given in any order, into what one machine would have
/// written. A missing, doubled, unfinished or foreign part is refused before anything is written,
/// and what `out` held stays until the whole is there.
SolveTotals merge_results(const std::vector<std::string>& parts, const std::string& out,
                          bool may_replace, const std::stop_token& stop, const Registry& registry,
                          Messages& messages);
void merge_datasets(const std::vector<std::string>& parts, const std::string& out, bool may_replace,
                    const std::stop_token& stop);

}  // namespace mazemill
