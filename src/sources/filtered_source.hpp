// The filters of generated mazes, for mazes that lie in files.
#pragma once

#include <memory>

#include "engine/pipeline.hpp"
#include "io/messages.hpp"

namespace mazemill {

bool has_filter(const Files& files);

/// Keeps the queries that pass, under their own numbers. `files` must outlive it.
std::unique_ptr<Source> filtered_source(std::unique_ptr<Source> source, const Files& files,
                                        Messages& messages, const std::stop_token& stop);

}  // namespace mazemill
