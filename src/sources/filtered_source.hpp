// The filters of generated mazes, for mazes that lie in files.
#pragma once

#include <memory>

#include "engine/pipeline.hpp"

namespace mazemill {

bool has_filter(const Files& files);

/// Keeps the queries that pass, under their own numbers. `files` must outlive it.
std::unique_ptr<Source> filtered_source(std::unique_ptr<Source> source, const Files& files,
                                        const std::stop_token& stop);

}  // namespace mazemill
