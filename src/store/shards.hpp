// Whether some parts are all the parts of one job.
#pragma once

#include <string>
#include <vector>

#include "mazemill/options.hpp"

namespace mazemill {

/// Returns where each shard is among the parts. Throws an Error that names any that is missing,
/// doubled or of another count.
std::vector<std::size_t> in_shard_order(const std::vector<std::string>& parts,
                                        const std::vector<Shard>& shards);

[[noreturn]] void refuse_foreign(const std::string& part, const std::string& first,
                                 const Diagnostic& difference);

}  // namespace mazemill
