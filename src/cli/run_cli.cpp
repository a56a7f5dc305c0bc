// From the arguments to a command, and from its outcome to an exit status.
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>
#include <new>

#include "cli/help.hpp"
#include "cli/options.hpp"
#include "cli/process.hpp"
#include "cli/spelling.hpp"
#include "core/strings.hpp"
#include "engine/machine.hpp"
#include "io/messages.hpp"
#include "mazemill/cli.hpp"
#include "mazemill/error.hpp"

namespace mazemill {
namespace {

// As it could be pasted into a shell.
std::string command_line_of(const std::vector<std::string>& arguments) {
  std::string line = "mazemill";
  for (const std::string& argument : arguments) line += ' ' + shell_quoted(argument);
  return line;
}

void dispatch(const std::vector<std::string>& arguments, const Registry& registry,
              Console& console) {
  Process process(console);
  if (arguments.empty())
    throw UsageError(fmt::format("a command is needed: {}; see 'mazemill --help'",
                                 fmt::join(names_of(commands()), ", ")));
  const auto is_help = [](const std::string& argument) {
    return argument == "--help" || argument == "-h";
  };
  if (is_help(arguments.front())) return print(general_help());
  if (arguments.front() == "--version") return print(fmt::format("mazemill {}\n", version()));
  const Command& command = command_named(arguments.front());
  if (std::any_of(arguments.begin(), std::ranges::find(arguments, "--"), is_help))
    return print(command_help(command));

  const Options options(command, {arguments.begin() + 1, arguments.end()});
  if (options.has("quiet")) console.be_quiet();
  // Without `out`, only `plot` writes where something may be already.
  const bool writes_nowhere =
      options.has("out") ? options.text("out") == "-" : command.name != "plot";
  if (options.is_given_directly("force") && writes_nowhere)
    Messages(console.listener()).no_effect("force", "unless `out` names a file or a folder");
  if (std::error_code missing;
      !writes_nowhere &&
      std::filesystem::equivalent(options.text("out"), options.text("config"), missing))
    options.fail("out", options.text("out") + " is the config, and is never overwritten");
  try {
    command.run({options, registry, console, process, command_line_of(arguments)});
  } catch (const UsageError& error) {
    throw UsageError(options.place_of(error.diagnostic()) + error.diagnostic());
  }
}

}  // namespace

int run_cli(int argc, const char* const* argv, const Registry& registry) {
  Console console;
  try {
    dispatch({argv + std::min(argc, 1), argv + argc}, registry, console);
  } catch (const UsageError& error) {
    console.tell(Severity::error, error.diagnostic());
    return 2;
  } catch (const Error& error) {
    console.tell(Severity::error, error.diagnostic());
  } catch (const std::bad_alloc&) {
    console.tell(Severity::error,
                 "out of memory; try a lower --memory, fewer --threads or smaller mazes");
  } catch (const std::exception& error) {
    console.tell(Severity::error, std::string(error.what()));
  }
  return console.has_told_errors() ? 1 : console.has_told_regressions() ? 3 : 0;
}

}  // namespace mazemill
