// One shard's share of a source, as consecutive queries.
#pragma once

#include <memory>

#include "engine/pipeline.hpp"
#include "store/part_record.hpp"

namespace mazemill {

/// Goes through the source without loading it, and gives each shard an equal share of the work.
Slice slice_of(Source& source, Shard shard, const std::stop_token& stop);

std::unique_ptr<Source> sliced_source(std::unique_ptr<Source> source, Slice slice);

}  // namespace mazemill
