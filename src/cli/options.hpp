// A command's arguments and config file, as text to be asked for by name.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "cli/command.hpp"

namespace mazemill {

/// What a command was given, on its command line or in its config file. Values are kept as text and
/// checked as they are asked for; every fault is a UsageError that names the option.
class Options {
 public:
  Options(const Command& command, const std::vector<std::string>& arguments);

  const std::vector<std::string>& operands() const { return operands_; }
  bool has(std::string_view name) const { return given_.contains(name); }
  bool is_on_command_line(std::string_view name) const;

  /// The value, else the default, else nothing.
  std::string text(std::string_view name) const;
  std::string required(std::string_view name) const;
  /// Every value of an option that may repeat; a list's are cut at the commas.
  std::vector<std::string> list(std::string_view name) const;
  /// The position of the value among the option's choices.
  std::size_t choice(std::string_view name) const;
  /// Takes `10k`, `2M` and `1e6` as well as digits.
  std::uint64_t count(std::string_view name, std::uint64_t least, std::uint64_t most) const;
  /// In bytes, if it is given.
  std::optional<std::uint64_t> memory() const;

  [[noreturn]] void fail(std::string_view name, std::string_view cause) const;
  /// "x.conf: line 3: " if the message starts with an option that was set there.
  std::string place_of(std::string_view message) const;

 private:
  struct Given {
    std::vector<std::string> values;
    std::string place;  // empty for the command line
  };
  using GivenOptions = std::map<std::string, Given, std::less<>>;

  void parse(const std::vector<std::string>& arguments);
  void read_config(const std::string& path);
  void read_setting(std::string_view line, const std::string& place, GivenOptions& settings) const;
  void check_operands() const;
  std::string unknown(std::string_view name) const;

  const Command& command_;
  std::vector<std::string> operands_;
  GivenOptions given_;
};

}  // namespace mazemill
