// What the library has to say, as a value that each front end spells in its own way.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "mazemill/grid.hpp"

namespace mazemill {

/// An option that a message names, by the command line's name, and perhaps a value to give it.
struct NamedOption {
  std::string name;
  std::variant<std::monostate, std::string, Point> value = {};
  bool has_no_effect = false;  ///< which is all that the message says of it
};

/// A run of parts. Positions and options are kept apart from the words around them, so that nobody
/// has to find them in text, where a user's own words could pass for them.
class Diagnostic {
 public:
  using Part = std::variant<std::string, Point, Size, NamedOption>;

  Diagnostic() = default;
  /// In a literal, `min_length` in backticks is an option, and `wall=0` is one with a value.
  template <std::size_t Length>
  Diagnostic(const char (&words)[Length]) {  // NOLINT(modernize-avoid-c-arrays)
    add_words(words);
  }
  /// Any other text stays text.
  Diagnostic(std::string text) {
    if (!text.empty()) parts_.emplace_back(std::move(text));
  }
  Diagnostic(Point point) : parts_{point} {}
  Diagnostic(Size size) : parts_{size} {}
  Diagnostic(NamedOption option) : parts_{std::move(option)} {}

  const std::vector<Part>& parts() const { return parts_; }
  bool empty() const { return parts_.empty(); }
  /// The option that it starts with, and so is about; null if it starts with none.
  const NamedOption* subject() const {
    return empty() ? nullptr : std::get_if<NamedOption>(&parts_.front());
  }
  /// The library's own spelling: 3,1 for a point, 40x25 for a size, and `wall` 0 for an option.
  std::string text() const;

  /// Adds words that are read as a literal's are.
  void add_words(std::string_view words);
  Diagnostic& operator+=(const Diagnostic& more);
  friend Diagnostic operator+(Diagnostic first, const Diagnostic& more) { return first += more; }

 private:
  std::vector<Part> parts_;
};

}  // namespace mazemill
