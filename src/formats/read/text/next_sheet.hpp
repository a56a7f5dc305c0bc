// Takes a text file a part at a time, so that memory follows its largest maze and not its length.
#pragma once

#include <memory>

#include "formats/read/text/sheet.hpp"
#include "io/input_file.hpp"

namespace mazemill {

inline constexpr std::size_t sheet_step = 1 << 20;

/// About a megabyte, or as much more as it takes to end at an empty line. Throws before it holds
/// more than the memory allows.
std::shared_ptr<Sheet> next_sheet(InputFile& file, const Reading& reading,
                                  std::size_t lines_before);

}  // namespace mazemill
