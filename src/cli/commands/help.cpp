// `mazemill help`: a command's help, the manual page or the completion script.
#include "cli/help.hpp"

#include "cli/options.hpp"

namespace mazemill {
namespace {

void run_help(const Invocation& call) {
  const Options& options = call.options;
  if (options.has("man")) {
    print(manual_page());
  } else if (options.has("bash-completion")) {
    print(bash_completion(call.registry));
  } else {
    print(options.operands().empty() ? general_help()
                                     : command_help(command_named(options.operands().front())));
  }
}

}  // namespace

Command help_command() {
  return {.name = "help",
          .operands = "[COMMAND]",
          .summary = "explain a command",
          .most_operands = 1,
          .groups = {{"Other forms",
                      {{"man", "", "print the manual page"},
                       {"bash-completion", "", "print a completion script for bash"}}}},
          .examples = {"mazemill help run"},
          .run = run_help};
}

}  // namespace mazemill
