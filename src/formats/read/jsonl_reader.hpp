// The jsonl export as an input, labels and all.
#pragma once

#include "formats/read/reading.hpp"
#include "io/input_file.hpp"

namespace mazemill {

/// Looks at clean text from the start of a file.
bool looks_like_jsonl(std::string_view start);
/// Those of its first line. Reads nothing away.
Moves moves_of_jsonl_labels(const std::shared_ptr<InputFile>& file, const Reading& reading);
std::unique_ptr<MazeReader> open_jsonl(const std::shared_ptr<InputFile>& file,
                                       const Reading& reading);

}  // namespace mazemill
