// A command as its words.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace mazemill {

/// By a POSIX shell's rules for blanks, quotes and backslashes, with nothing expanded. Throws an
/// Error at a quote that is not closed.
std::vector<std::string> shell_words(std::string_view command);

}  // namespace mazemill
