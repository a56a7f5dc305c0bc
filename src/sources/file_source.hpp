// The source of mazes that lie in files.
#pragma once

#include <memory>

#include "engine/pipeline.hpp"
#include "sources/inputs.hpp"

namespace mazemill {

/// The inputs must outlive it. Scenarios' maps of so many cells in all are kept between passes.
std::unique_ptr<Source> file_source(const Inputs& inputs, Messages& messages,
                                    const MemoryLimit& limit = {}, std::uint64_t kept_cells = 0);

}  // namespace mazemill
