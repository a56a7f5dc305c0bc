// A command's arguments and config file, as text to be asked for by name.
#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace mazemill {

/// What a command was given, on its command line or in its config file.
class Options : public Settings {
 public:
  Options(const Command& command, const std::vector<std::string>& arguments);

  const std::vector<std::string>& operands() const { return operands_; }

  std::string required(std::string_view name) const;
  /// "x.conf: line 3: " if the message's subject is an option that was set there.
  std::string place_of(const Diagnostic& message) const;

 private:
  void parse(const std::vector<std::string>& arguments);
  void read_config(const std::string& path);
  void read_setting(std::string_view line, const std::string& place, GivenOptions& settings) const;
  void check_operands() const;
  std::string unknown(std::string_view name) const;

  const Command& command_;
  std::vector<std::string> operands_;
};

}  // namespace mazemill
