// Small jobs on text, the same in every locale.
#pragma once

#include <charconv>
#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace mazemill {

/// The number that the whole text spells, if it is finite and fits.
template <class Number>
std::optional<Number> parse_number(std::string_view text) {
  Number value{};
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error != std::errc{} || stop != end) return std::nullopt;
  if constexpr (std::is_floating_point_v<Number>) {
    if (!std::isfinite(value)) return std::nullopt;
  }
  return value;
}

std::string_view trim(std::string_view text, std::string_view blanks = " \t");
std::string lower_case(std::string_view text);
/// Removes it from the text, if the text starts with it.
inline bool take_prefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}
/// Keeps empty pieces.
std::vector<std::string_view> split(std::string_view text, char separator);
/// Drops empty pieces.
std::vector<std::string_view> words_of(std::string_view text, std::string_view blanks = " \t");
/// Whether it is one of these words, which single spaces separate.
bool is_among(std::string_view word, std::string_view words);

/// Whether it has only letters, digits, `_` and `-`, and at least one.
bool is_plain_name(std::string_view text);

/// As in "3,12" or "16..64".
template <class Number>
std::optional<std::pair<Number, Number>> two_numbers(std::string_view text,
                                                     std::string_view between) {
  const std::size_t at = text.find(between);
  if (at == std::string_view::npos) return std::nullopt;
  const auto first = parse_number<Number>(trim(text.substr(0, at)));
  const auto second = parse_number<Number>(trim(text.substr(at + between.size())));
  return first && second ? std::optional(std::pair(*first, *second)) : std::nullopt;
}

/// "1,234,567"
std::string with_commas(std::uint64_t number);
/// "1 maze", "2,000 mazes"
std::string counted(std::uint64_t count, std::string_view one, std::string_view many = {});
/// "did you mean 'x'?" where a known name is close to the given one, else the list of them.
std::string suggest(std::string_view given, const std::vector<std::string>& known);

template <class Named>
std::vector<std::string> names_of(const Named& items) {
  std::vector<std::string> names;
  names.reserve(items.size());
  for (const auto& item : items) names.emplace_back(item.name);
  return names;
}

}  // namespace mazemill
