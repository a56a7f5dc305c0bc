// How kinds, statuses, sizes and paths are spelt in files and messages.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "mazemill/solver.hpp"

namespace mazemill {

inline constexpr std::array<std::string_view, 2> kind_names{"walls", "tiles"};
inline constexpr std::array<std::string_view, 7> status_names{
    "solved", "unreachable", "gave-up", "invalid", "bad-query", "timeout", "crashed"};

inline std::string_view name_of(Kind kind) { return kind_names[static_cast<std::size_t>(kind)]; }
inline std::string_view name_of(Status status) {
  return status_names[static_cast<std::size_t>(status)];
}
inline std::string name_of(Size size) {
  return std::to_string(size.width) + 'x' + std::to_string(size.height);
}

inline std::string spell_path(std::span<const Move> path) {
  std::string letters(path.size(), ' ');
  std::ranges::transform(path, letters.begin(), letter_of);
  return letters;
}

/// The enumerator at the position where the name stands in a list.
template <class Enum, std::size_t Count>
std::optional<Enum> enum_named(std::string_view name,
                               const std::array<std::string_view, Count>& names) {
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) return std::nullopt;
  return static_cast<Enum>(found - names.begin());
}

}  // namespace mazemill
