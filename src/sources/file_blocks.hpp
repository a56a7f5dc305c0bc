// The two kinds of file that fall into blocks by themselves.
#pragma once

#include <functional>
#include <optional>

#include "engine/pipeline.hpp"
#include "formats/read/reading.hpp"
#include "io/input_file.hpp"

namespace mazemill {

/// Gives a file's blocks, with shares of that file alone. It may be called again after an Error.
using NextBlock = std::function<std::optional<Block>()>;

NextBlock dataset_blocks(std::shared_ptr<InputFile> file, const Reading& reading,
                         std::uint64_t from_maze);
NextBlock scenario_blocks(InputFile& file, const Reading& reading);

/// What unpacking a stored maze takes besides the maze.
inline constexpr double unpacking_bytes_per_cell = 0.75;

}  // namespace mazemill
