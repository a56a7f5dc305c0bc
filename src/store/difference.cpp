// Finds the first member in which two JSON objects differ, and says what it was and is.
#include "store/difference.hpp"

#include <array>
#include <nlohmann/json.hpp>
#include <unordered_map>

#include "core/say.hpp"
#include "core/strings.hpp"

namespace mazemill {
namespace {

struct ChangedMember {
  std::string key;
  std::array<Json, 2> values;  // before and now; null where it is absent
};

// Members are compared as they would read back, whatever bytes their text holds.
std::optional<ChangedMember> first_change(const Json& before, const Json& now) {
  const std::array objects{&before, &now};
  std::unordered_map<std::string, std::array<Json, 2>> values;
  for (std::size_t i = 0; i < objects.size(); ++i) {
    for (const auto& item : objects[i]->items()) values[json_line(item.key())][i] = item.value();
  }
  for (const Json* object : objects) {
    for (const auto& item : object->items()) {
      const std::array<Json, 2>& both = values[json_line(item.key())];
      if (json_line(both[0]) != json_line(both[1])) return ChangedMember{item.key(), both};
    }
  }
  return std::nullopt;
}

Diagnostic stored_value(const Json& value) {
  return value.is_null() ? "not given" : json_line(value);
}

// They are stored as "3,1", alone or in a list.
Diagnostic stored_points(const Json& value) {
  std::vector<Diagnostic> points;
  for (const Json& item : value) {
    const auto pair = two_numbers<int>(item.is_string() ? item.get<std::string>() : "", ",");
    if (!pair) return stored_value(value);
    points.emplace_back(Point{pair->first, pair->second});
  }
  return points.empty() ? stored_value(value) : joined(points, " and ");
}

}  // namespace

Diagnostic option_difference(const Json& before, const Json& now) {
  const std::optional<ChangedMember> change = first_change(before, now);
  if (!change) return {};
  if (change->key == own_stream_key) {
    return "these options gave other val and test mazes up to version 1.1.0, which alone can "
           "finish what it began";
  }
  const auto spell = change->key == "start" || change->key == "goal" ? stored_points : stored_value;
  return say("{} was {} and is now {}", NamedOption{change->key}, spell(change->values[0]),
             spell(change->values[1]));
}

Diagnostic shard_difference(Shard before, Shard now) {
  if (before == now) return {};
  return say("`shard` was {} and is now {}", before.name(), now.name());
}

Diagnostic content_difference(const Json& before, const Json& now) {
  const std::optional<ChangedMember> change = first_change(before, now);
  if (!change) return {};
  return say("the content of {} was {} and is now {}", change->key, stored_value(change->values[0]),
             stored_value(change->values[1]));
}

}  // namespace mazemill
