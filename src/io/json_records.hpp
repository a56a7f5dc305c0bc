// Objects that users' programs write, a line or a list item each.
#pragma once

#include <memory>

#include "io/json.hpp"

struct json_tokener;

namespace mazemill {

/// Reads whatever Python's json.dumps writes, which may hold NaN, Infinity and lone surrogates.
class JsonRecords {
 public:
  /// Only the members with these keys are kept. Single spaces separate them, and they must last.
  explicit JsonRecords(std::string_view keys);

  /// Throws an Error that starts with `place` unless the text is one object.
  Json object(std::string_view text, std::string_view place);
  /// Hands over the items of a list one by one. One that is no object has no members.
  void list(std::string_view text, std::string_view place,
            const std::function<void(const Json&)>& take);

 private:
  /// Takes one value off the front of `rest`, which is the end of `text`.
  std::optional<Json> take_value(std::string_view& rest, std::string_view text,
                                 std::string_view place);

  std::string_view keys_;
  std::unique_ptr<json_tokener, void (*)(json_tokener*)> tokener_;
};

}  // namespace mazemill
