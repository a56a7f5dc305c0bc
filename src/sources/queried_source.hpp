// The mazes of a file, with the queries that a CSV lists in place of their own.
#pragma once

#include <memory>

#include "engine/pipeline.hpp"
#include "io/messages.hpp"

namespace mazemill {

/// Returns the source as it is if `files`, which must outlive it, name no queries.
std::unique_ptr<Source> queried_source(std::unique_ptr<Source> source, const Files& files,
                                       Messages& messages, std::uint64_t memory);

}  // namespace mazemill
