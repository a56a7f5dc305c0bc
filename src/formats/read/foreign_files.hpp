// Says what a file is that cannot be read, and how to get a maze out of it.
#pragma once

#include <string>
#include <string_view>

namespace mazemill {

/// Empty if its first bytes do not tell.
std::string about_foreign_file(std::string_view start);

}  // namespace mazemill
