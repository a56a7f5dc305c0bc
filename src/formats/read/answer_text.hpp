// An answer as a model or a program spells it: letters, words, or a list of cells.
#pragma once

#include <string_view>

#include "formats/read/given_answer.hpp"
#include "io/json.hpp"

namespace mazemill {

/// With a `tag`, only what its last pair encloses is read.
GivenAnswer answer_in_text(std::string_view text, std::string_view tag, bool rows_first = false);
GivenAnswer answer_in_json(const Json& path, std::string_view tag);
/// From [x, y].
std::optional<Point> point_in_json(const Json& pair);

}  // namespace mazemill
