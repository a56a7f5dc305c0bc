#pragma once

#include "engine/pipeline.hpp"

namespace mazemill {

/// Writes a CSV row of structure figures for each maze to standard output.
void inspect_all(Source& source, const Schedule& schedule, Messages& messages);

}  // namespace mazemill
