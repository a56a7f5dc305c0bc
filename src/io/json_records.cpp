// Calls json-c, since nlohmann-json takes only what the standard allows.
#include "io/json_records.hpp"

#include <fmt/format.h>
#include <json-c/json.h>

#include <algorithm>
#include <climits>
#include <nlohmann/json.hpp>

#include "core/strings.hpp"
#include "mazemill/error.hpp"

namespace mazemill {
namespace {

constexpr int python_recursion_limit = 1000;
constexpr std::string_view json_blanks = " \t\r\n";

template <class Visit>
void for_each_member(json_object* object, Visit visit) {
  const json_object_iterator end = json_object_iter_end(object);
  for (auto at = json_object_iter_begin(object); json_object_iter_equal(&at, &end) == 0;
       json_object_iter_next(&at))
    visit(json_object_iter_peek_name(&at), json_object_iter_peek_value(&at));
}

Json copy_of(json_object* value) {
  Json copy;
  switch (json_object_get_type(value)) {
    case json_type_null: break;
    case json_type_boolean: return json_object_get_boolean(value) != 0;
    case json_type_double: return json_object_get_double(value);
    case json_type_int:
      if (json_object_get_int64(value) < 0) return json_object_get_int64(value);
      return json_object_get_uint64(value);
    case json_type_string:
      return std::string(json_object_get_string(value), json_object_get_string_len(value));
    case json_type_array:
      copy = Json::array();
      for (std::size_t i = 0; i < json_object_array_length(value); ++i)
        copy.push_back(copy_of(json_object_array_get_idx(value, i)));
      break;
    case json_type_object:
      copy = Json::object();
      for_each_member(value, [&](const char* key, json_object* member) {
        append_member(copy, key, copy_of(member));
      });
  }
  return copy;
}

[[noreturn]] void refuse_json(std::string_view text, std::string_view rest, std::string_view place,
                              std::string_view cause) {
  const std::string_view before = text.substr(0, rest.data() - text.data());
  const auto lines = std::ranges::count(before, '\n');
  throw Error(fmt::format("{}: the JSON is wrong at {}column {}: {}", place,
                          lines > 0 ? fmt::format("line {}, ", lines + 1) : "",
                          before.size() - before.rfind('\n'), cause));
}

// Skips any blanks, and then the symbol if that comes next.
bool take_symbol(std::string_view& rest, char symbol) {
  rest.remove_prefix(std::min(rest.find_first_not_of(json_blanks), rest.size()));
  if (!rest.starts_with(symbol)) return false;
  rest.remove_prefix(1);
  return true;
}

void require_end(std::string_view text, std::string_view rest, std::string_view place) {
  if (!trim(rest, json_blanks).empty()) refuse_json(text, rest, place, "more follows its end");
}

}  // namespace

JsonRecords::JsonRecords(std::string_view keys)
    : keys_(keys), tokener_(json_tokener_new_ex(python_recursion_limit), json_tokener_free) {
  if (!tokener_) throw std::bad_alloc();
}

std::optional<Json> JsonRecords::take_value(std::string_view& rest, std::string_view text,
                                            std::string_view place) {
  json_tokener_reset(tokener_.get());
  const int length = static_cast<int>(std::min<std::size_t>(rest.size(), INT_MAX));
  const std::unique_ptr<json_object, int (*)(json_object*)> value(
      json_tokener_parse_ex(tokener_.get(), rest.data(), length), json_object_put);
  rest.remove_prefix(json_tokener_get_parse_end(tokener_.get()));
  const json_tokener_error error = json_tokener_get_error(tokener_.get());
  if (error == json_tokener_continue) refuse_json(text, rest, place, "it is cut off");
  if (error != json_tokener_success) refuse_json(text, rest, place, json_tokener_error_desc(error));
  if (json_object_get_type(value.get()) != json_type_object) return std::nullopt;
  Json kept = Json::object();
  for_each_member(value.get(), [&](const char* key, json_object* member) {
    if (is_among(key, keys_)) append_member(kept, key, copy_of(member));
  });
  return kept;
}

Json JsonRecords::object(std::string_view text, std::string_view place) {
  std::string_view rest = text;
  std::optional<Json> value = take_value(rest, text, place);
  if (!value) throw Error(fmt::format("{}: a JSON object was expected", place));
  require_end(text, rest, place);
  return std::move(*value);
}

void JsonRecords::list(std::string_view text, std::string_view place,
                       const std::function<void(const Json&)>& take) {
  std::string_view rest = text;
  if (!take_symbol(rest, '[')) throw Error(fmt::format("{}: a JSON list was expected", place));
  for (bool may_go_on = true; !take_symbol(rest, ']'); may_go_on = take_symbol(rest, ',')) {
    if (!may_go_on) refuse_json(text, rest, place, "a comma or the end of the list was expected");
    take(take_value(rest, text, place).value_or(Json::object()));
  }
  require_end(text, rest, place);
}

}  // namespace mazemill
