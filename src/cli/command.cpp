// The list of commands.
#include "cli/command.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/strings.hpp"
#include "mazemill/error.hpp"

namespace mazemill {

const std::vector<Command>& commands() {
  static const std::vector<Command> table = [] {
    std::vector<Command> all{run_command(),  generate_command(), solve_command(), inspect_command(),
                             show_command(), export_command(),   score_command(), compare_command(),
                             plot_command(), merge_command(),    serve_command(), list_command(),
                             help_command()};
    for (Command& command : all) {
      command.groups.push_back(
          {"General",
           {{"config", "FILE", "read options from lines of 'name = value'; the command line wins"},
            {"quiet", "", "print only data, warnings and errors"},
            {"help", "", "print this help"}}});
    }
    return all;
  }();
  return table;
}

const Command& command_named(std::string_view name) {
  const auto found = std::ranges::find(commands(), name, &Command::name);
  if (found != commands().end()) return *found;
  throw UsageError(
      fmt::format("there is no command '{}'; {}", name, suggest(name, names_of(commands()))));
}

}  // namespace mazemill
