// The tables behind parsing, --help, the manual page and shell completion.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "cli/console.hpp"
#include "mazemill/registry.hpp"
#include "options/settings.hpp"

namespace mazemill {

class Options;
class Process;

struct Invocation {
  const Options& options;
  const Registry& registry;
  Console& console;
  Process& process;
  std::string command_line;
};

struct Command {
  static constexpr std::size_t any_number = ~std::size_t{0};

  std::string_view name;
  std::string_view operands;  ///< as the usage line has them
  std::string_view summary;
  std::size_t fewest_operands = 0;
  std::size_t most_operands = 0;
  std::vector<OptionGroup> groups = {};
  std::vector<std::string_view> examples = {};
  void (*run)(const Invocation&) = nullptr;

  const Option* find(std::string_view option) const { return find_option(groups, option); }
};

Command run_command();
Command generate_command();
Command solve_command();
Command inspect_command();
Command show_command();
Command export_command();
Command score_command();
Command compare_command();
Command plot_command();
Command merge_command();
Command serve_command();
Command list_command();
Command help_command();

/// Each with the options that all share.
const std::vector<Command>& commands();
/// Throws a UsageError if there is none.
const Command& command_named(std::string_view name);

}  // namespace mazemill
