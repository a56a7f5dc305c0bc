// Messages and arguments as they would be typed in a shell.
#pragma once

#include <string>

#include "mazemill/diagnostic.hpp"

namespace mazemill {

/// In quotes, unless a shell would take it for one word as it is.
std::string shell_quoted(const std::string& word);
/// With each option as its flag: --min-length, --start 3,1 or --wall '#'.
std::string spell_for_shell(const Diagnostic& message);

}  // namespace mazemill
