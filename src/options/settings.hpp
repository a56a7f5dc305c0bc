// Options by name and as text, whether they came from a command line or from Python's keywords.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>
#include "mazemill/diagnostic.hpp"

namespace mazemill {

struct Option {
  std::string_view name;
  /// How help names it: empty for a flag, `a|b` for a choice, `X,...` for a list.
  std::string_view value;
  std::string_view help;
  std::string_view fallback = {};

  bool is_flag() const { return value.empty(); }
  bool is_list() const { return value.ends_with(",..."); }
  bool may_repeat() const { return is_list() || name == "goal" || name == "external"; }
};

struct OptionGroup {
  std::string_view title;
  std::vector<Option> options;
};

/// Null if there is none.
const Option* find_option(std::span<const OptionGroup> groups, std::string_view name);
std::vector<std::string> option_names(std::span<const OptionGroup> groups);

/// Values are kept as text and checked as they are asked for; every fault is a UsageError that
/// names the option. A front end derives from it to fill them in.
class Settings {
 public:
  bool has(std::string_view name) const { return given_.contains(name); }
  /// Rather than in a config file.
  bool is_given_directly(std::string_view name) const {
    return has(name) && given_.find(name)->second.place.empty();
  }
  /// The value, else the default, else nothing.
  std::string text(std::string_view name) const;
  /// Every value of an option that may repeat; a list's are cut at the commas.
  std::vector<std::string> list(std::string_view name) const;
  /// The position of the value among the option's choices.
  std::size_t choice(std::string_view name) const;
  /// Takes `10k`, `2M` and `1e6` as well as digits.
  std::uint64_t count(std::string_view name, std::uint64_t least,
                      std::uint64_t most = ~std::uint64_t{0}) const;
  /// In bytes, if it is given.
  std::optional<std::uint64_t> memory() const;

  [[noreturn]] void fail(std::string_view name, const Diagnostic& cause) const;

 protected:
  struct Given {
    std::vector<std::string> values;
    std::string place;  // in a config file
  };
  using GivenOptions = std::map<std::string, Given, std::less<>>;

  /// The groups must outlive it.
  explicit Settings(std::span<const OptionGroup> groups) : groups_(groups) {}

  std::span<const OptionGroup> groups_;
  GivenOptions given_;
};

}  // namespace mazemill
