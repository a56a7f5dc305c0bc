// The job of `generate`: each block of mazes as the bytes that a dataset holds.
#pragma once

#include <string>

#include "engine/pipeline.hpp"
#include "store/dataset.hpp"

namespace mazemill {

struct PackedBlock {
  std::string bytes;
  std::uint64_t mazes = 0;
  std::uint64_t draws = 0;

  std::uint64_t held_bytes() const { return bytes.capacity(); }
};

struct GenerateJob {
  const DatasetHeader& header;  ///< has the source's plan

  static double bytes_per_cell() { return 0.5; }
  void run(Source& source, const Sink<PackedBlock>& sink, const Schedule& schedule) const;
};

}  // namespace mazemill
