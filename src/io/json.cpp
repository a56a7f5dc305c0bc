// Calls nlohmann-json, with errors that name their place.
#include "io/json.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/strings.hpp"
#include "io/input_file.hpp"
#include "io/unicode.hpp"
#include "mazemill/error.hpp"

namespace mazemill {
namespace {

// An object finds a key by looking at each, which is quick only for so many.
constexpr std::size_t few_keys = 100;

// The library's own builders take quadratic time: on a long list if they have to bound its depth,
// and on a large object to keep its order.
class Builder final : public nlohmann::json_sax<Json> {
 public:
  explicit Builder(std::string_view place) : place_(place) {}

  Json parse(std::string_view text) {
    Json::sax_parse(text, this);
    return std::move(whole_);
  }

  bool null() override { return add(nullptr); }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(number_integer_t value) override { return add(value); }
  bool number_unsigned(number_unsigned_t value) override { return add(value); }
  bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
  bool string(string_t& value) override { return add(std::move(value)); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(Json::object()); }
  bool start_array(std::size_t /*size*/) override { return open(Json::array()); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& name) override {
    open_.back().key = std::move(name);
    return true;
  }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const Json::exception& error) override {
    bytes_before_fault = position;
    const std::string_view cause = error.what();
    throw Error(fmt::format("{}: {}", place_, cause.substr(cause.find(' ') + 1, 200)));
  }

  std::size_t bytes_before_fault = 0;

 private:
  struct Open {  // NOLINT(bugprone-exception-escape): it does not see that Json moves safely
    Json container;
    std::string key = {};
  };

  // Copying and printing a value recurse, so its depth must be bounded.
  bool open(Json container) {
    constexpr std::size_t most_depth = 32;
    if (open_.size() > most_depth)
      throw Error(fmt::format("{}: the JSON is nested too deeply", place_));
    open_.push_back({std::move(container)});
    return true;
  }

  bool close() {
    Json container = std::move(open_.back().container);
    open_.pop_back();
    return add(std::move(container));
  }

  bool add(Json value) {
    if (open_.empty()) {
      whole_ = std::move(value);
    } else if (auto& [container, key] = open_.back(); container.is_array()) {
      container.push_back(std::move(value));
    } else if (container.size() < few_keys) {
      container[key] = std::move(value);
    } else {
      append_member(container, key, std::move(value));
    }
    return true;
  }

  std::string_view place_;
  std::vector<Open> open_;
  Json whole_;
};

}  // namespace

std::string json_line(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string json_page(const Json& value) {
  return value.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

Diagnostic fault_in_json_start(std::string_view text, std::string_view place) {
  Builder builder(place);
  try {
    builder.parse(text);
  } catch (const Error& error) {
    if (builder.bytes_before_fault <= text.size()) return error.diagnostic();
  }
  return {};
}

Json parse_json(std::string_view text, std::string_view place) {
  return Builder(place).parse(text);
}

Json parse_json_object(std::string_view text, std::string_view place) {
  Json value = parse_json(text, place);
  if (value.is_object()) return value;
  throw Error(fmt::format("{}: a JSON object was expected", place));
}

std::optional<std::uint64_t> whole_number(const Json& object, const char* key) {
  const auto found = object.find(key);
  if (found == object.end()) return std::nullopt;
  if (found->is_number_unsigned()) return found->get<std::uint64_t>();
  const std::string text = found->is_string() ? found->get<std::string>() : json_line(*found);
  const double number = parse_number<double>(text).value_or(-1);
  if (number < 0 || number >= 0x1p53 || number != std::floor(number)) return std::nullopt;
  return static_cast<std::uint64_t>(number);
}

Json& append_member(Json& object, std::string key, Json value) {
  return object.get_ref<Json::object_t&>().emplace_back(std::move(key), std::move(value)).second;
}

Json read_json_file(const std::string& path) {
  return parse_json_object(clean_text(InputFile(path).read_rest(), path), path);
}

}  // namespace mazemill
