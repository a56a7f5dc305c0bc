// Reading and writing JSON.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "mazemill/diagnostic.hpp"

namespace mazemill {

using Json = nlohmann::ordered_json;

/// On one line, or indented and ending in a line end. Bytes that are not UTF-8 are replaced.
std::string json_line(const Json& value);
std::string json_page(const Json& value);
/// Empty if the text is JSON, or the first part of some.
Diagnostic fault_in_json_start(std::string_view text, std::string_view place);
/// Throws an Error that starts with `place` unless the text is JSON.
Json parse_json(std::string_view text, std::string_view place);
/// The same, and it must be an object.
Json parse_json_object(std::string_view text, std::string_view place);
Json read_json_file(const std::string& path);

/// A member that is spelt 3, 3.0 or "3"; empty if there is none such.
std::optional<std::uint64_t> whole_number(const Json& object, const char* key);
/// For a key that is known to be new. `operator[]` would look through all the others first.
Json& append_member(Json& object, std::string key, Json value);

}  // namespace mazemill
