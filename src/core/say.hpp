// Putting a diagnostic together, as fmt::format does a string.
#pragma once

#include <fmt/format.h>

#include <initializer_list>
#include <span>
#include <type_traits>

#include "mazemill/diagnostic.hpp"

namespace mazemill {

Diagnostic fill_in(std::string_view pattern, std::initializer_list<Diagnostic> values);

template <class Value>
Diagnostic as_diagnostic(const Value& value) {
  if constexpr (std::is_convertible_v<const Value&, Diagnostic>) {
    return value;
  } else if constexpr (std::is_floating_point_v<Value>) {
    return fmt::format("{}", value);  // to_string would compile the formatter again here
  } else {
    return fmt::to_string(value);
  }
}

/// Each {} takes a value. Points, sizes, options and diagnostics keep their kind.
///   say("a second start at {}; choose with {}", cell, NamedOption{"start", cell})
template <class... Values>
Diagnostic say(std::string_view pattern, const Values&... values) {
  return fill_in(pattern, {as_diagnostic(values)...});
}

/// An option with a value that is no literal, such as `moves` 8.
NamedOption option_with(std::string name, const auto& value) {
  return {std::move(name), fmt::format("{}", value)};
}

Diagnostic joined(std::span<const Diagnostic> items, std::string_view between);

}  // namespace mazemill
