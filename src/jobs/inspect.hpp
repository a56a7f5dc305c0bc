// The job of `inspect`: a CSV row of structure figures for each maze.
#pragma once

#include <string>

#include "engine/pipeline.hpp"
#include "io/messages.hpp"

namespace mazemill {

struct InspectJob {
  Messages& messages;

  static double bytes_per_cell() { return 11; }
  /// The first block's text starts with the header.
  void run(Source& source, const Sink<std::string>& sink, const Schedule& schedule) const;
};

}  // namespace mazemill
