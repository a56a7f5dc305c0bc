// Calls nlohmann-json, with errors that name their place.
#include "io/json.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "io/input_file.hpp"
#include "io/unicode.hpp"
#include "mazemill/error.hpp"

namespace mazemill {

std::string json_line(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string json_page(const Json& value) {
  return value.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

Json parse_json_object(std::string_view text, std::string_view place) {
  // Copying and printing a value recurse, so its depth must be bounded.
  const auto limit_depth = [&](int depth, Json::parse_event_t, Json&) {
    if (depth > 32) throw Error(fmt::format("{}: the JSON is nested too deeply", place));
    return true;
  };
  try {
    Json value = Json::parse(text, limit_depth);
    if (value.is_object()) return value;
  } catch (const Json::exception& error) {
    const std::string_view cause = error.what();
    throw Error(fmt::format("{}: {}", place, cause.substr(cause.find(' ') + 1, 200)));
  }
  throw Error(fmt::format("{}: a JSON object was expected", place));
}

Json read_json_file(const std::string& path) {
  return parse_json_object(clean_text(InputFile(path).read_rest(), path), path);
}

std::string first_difference(const Json& before, const Json& now) {
  const auto spell = [](const Json& object, const std::string& key) {
    return object.contains(key) ? json_line(object[key]) : "not given";
  };
  for (const Json* object : {&before, &now}) {
    for (const auto& item : object->items()) {
      const std::string& key = item.key();
      if (spell(before, key) == spell(now, key)) continue;
      return fmt::format("{} was {} and is now {}", key, spell(before, key), spell(now, key));
    }
  }
  return {};
}

}  // namespace mazemill
