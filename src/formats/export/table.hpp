// Every format that `export` writes.
#pragma once

#include <vector>

#include "formats/export/exporter.hpp"

namespace mazemill::exports {

ExportFormat npy();
ExportFormat jsonl();
ExportFormat tokens();
ExportFormat searchformer();
ExportFormat hrm();
ExportFormat text();
ExportFormat matrix();
ExportFormat png();
ExportFormat movingai();

inline std::vector<ExportFormat> table() {
  return {npy(), jsonl(), tokens(), searchformer(), hrm(), text(), matrix(), png(), movingai()};
}

}  // namespace mazemill::exports
