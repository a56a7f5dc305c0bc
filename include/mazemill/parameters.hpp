// The parameters of a spec such as `growing-tree:newest=0.7`.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace mazemill {

struct Parameter {
  std::string name;
  std::string fallback;  ///< the default, in canonical form
  std::string summary;
  /// Returns the one spelling of a value, or throws a UsageError that says what is allowed.
  std::function<std::string(std::string_view)> canonical;

  /// A number from 0 to 1.
  static Parameter share(std::string name, double fallback, std::string summary);
  /// Any number from `low` to `high`.
  static Parameter real(std::string name, double fallback, double low, double high,
                        std::string summary);
  static Parameter integer(std::string name, int fallback, int low, int high, std::string summary);
  /// One of some words; the first is the default.
  static Parameter choice(std::string name, std::vector<std::string> words, std::string summary);
};

/// A checked value for every parameter of an algorithm.
struct Arguments {
  std::map<std::string, std::string> values;

  const std::string& text(const std::string& name) const { return values.at(name); }
  double number(const std::string& name) const;
  int integer(const std::string& name) const { return static_cast<int>(number(name)); }
};

}  // namespace mazemill
