#pragma once

#include <memory>

#include "engine/pipeline.hpp"
#include "sources/inputs.hpp"

namespace mazemill {

/// The mazes in the files, in order. The inputs must outlive it.
std::unique_ptr<Source> file_source(const Inputs& inputs, Messages& messages);

}  // namespace mazemill
