// Writes and reads a key for each rule.
#include "formats/read/stored_movement.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/say.hpp"
#include "maze/movement.hpp"
#include "maze/names.hpp"
#include "mazemill/error.hpp"

namespace mazemill {

void store_rules(const Movement& movement, char joint, Json& record) {
  for (auto [key, value, has_no_effect] : options_of_rules(movement)) {
    const bool is_number = key == "diagonal-cost";
    std::ranges::replace(key, '-', joint);
    record[key] = is_number ? Json(movement.diagonal_cost) : Json(std::get<std::string>(value));
  }
}

Movement movement_in(const Json& record) {
  const auto rule = [&](std::string key, auto usual, auto read) {
    if (!record.contains(key)) std::ranges::replace(key, '_', '-');
    if (!record.contains(key) || record[key].is_null()) return usual;
    if (const auto value = read(record[key])) return *value;
    throw Error(say("\"{}\" cannot be {}", key, json_line(record[key]).substr(0, 40)));
  };
  const auto text = [](const Json& value) {
    return value.is_string() ? value.get<std::string>() : "";
  };
  const Movement usual;
  return {
      whole_number(record, "moves") == 8 ? Moves::eight : Moves::four,
      rule("diagonal", usual.diagonal,
           [&](const Json& value) { return enum_named<Diagonal>(text(value), diagonal_names); }),
      rule("diagonal_cost", usual.diagonal_cost,
           [](const Json& value) {
             return as_diagonal_cost(value.is_number() ? value.get<double>() : 0);
           }),
      rule("cost_rule", usual.cost_rule,
           [&](const Json& value) { return enum_named<CostRule>(text(value), cost_rule_names); })};
}

}  // namespace mazemill
