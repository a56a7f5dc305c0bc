// The usual kinds of parameter, and their canonical spellings.
#include "mazemill/parameters.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "core/strings.hpp"
#include "mazemill/error.hpp"

namespace mazemill {
namespace {

// Canonical specs seed the mazes, so this rests on to_chars, whose output the standard fixes.
std::string shortest_form(double number) {
  std::string text(32, '\0');
  const double without_negative_zero = number + 0.0;
  const char* end = std::to_chars(text.data(), &text.back(), without_negative_zero).ptr;
  text.resize(end - text.data());
  return text;
}

}  // namespace

Parameter Parameter::share(std::string name, double fallback, std::string summary) {
  return real(std::move(name), fallback, 0, 1, std::move(summary));
}

Parameter Parameter::real(std::string name, double fallback, double low, double high,
                          std::string summary) {
  return {std::move(name), shortest_form(fallback), std::move(summary),
          [low, high](std::string_view text) {
            const auto value = parse_number<double>(text);
            if (!value || *value < low || *value > high)
              throw UsageError(fmt::format("a number from {} to {}", low, high));
            return shortest_form(*value);
          }};
}

Parameter Parameter::integer(std::string name, int fallback, int low, int high,
                             std::string summary) {
  return {std::move(name), std::to_string(fallback), std::move(summary),
          [low, high](std::string_view text) {
            const auto value = parse_number<int>(text);
            if (!value || *value < low || *value > high) {
              throw UsageError(fmt::format("a whole number from {} to {}", low, high));
            }
            return std::to_string(*value);
          }};
}

Parameter Parameter::choice(std::string name, std::vector<std::string> words, std::string summary) {
  std::string fallback = words.at(0);
  return {std::move(name), std::move(fallback), std::move(summary),
          [words = std::move(words)](std::string_view text) {
            if (std::ranges::count(words, text) == 0)
              throw UsageError(fmt::to_string(fmt::join(words, " or ")));
            return std::string(text);
          }};
}

double Arguments::number(const std::string& name) const {
  if (const auto value = parse_number<double>(text(name))) return *value;
  throw Error(fmt::format("the parameter '{}' is not a number", name));
}

}  // namespace mazemill
