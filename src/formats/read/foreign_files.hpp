// Says what a file is that cannot be read, and how to get a maze out of it.
#pragma once

#include <string>
#include <string_view>

#include "formats/read/reading.hpp"

namespace mazemill {

/// Empty if its first bytes do not tell.
std::string about_foreign_file(std::string_view start, const Reading& reading);

/// For an array whose shape is none that is read, and for one that is a picture.
std::string python_for_array(const std::string& path);
std::string python_for_colours(const std::string& path);

/// Whether the text is a JSON object that has a key such as "start" or "goal".
bool is_json_with_ends(std::string_view start);

}  // namespace mazemill
