#include <fmt/ranges.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <csignal>
#include <new>

#include "cli/help.hpp"
#include "cli/options.hpp"
#include "core/strings.hpp"
#include "engine/machine.hpp"
#include "engine/supervisor.hpp"
#include "mazemill/cli.hpp"
#include "mazemill/error.hpp"

namespace mazemill {
namespace {

// As it could be pasted into a shell.
std::string command_line_of(const std::vector<std::string>& arguments) {
  std::string line = "mazemill";
  for (const std::string& argument : arguments) {
    const auto is_plain = [](unsigned char c) {
      return std::isalnum(c) != 0 ||
             std::string_view("-_./,:=+@").find(static_cast<char>(c)) != std::string_view::npos;
    };
    line += !argument.empty() && std::ranges::all_of(argument, is_plain)
                ? ' ' + argument
                : " '" + boost::replace_all_copy(argument, "'", "'\\''") + '\'';
  }
  return line;
}

void dispatch(const std::vector<std::string>& arguments, const Registry& registry,
              Console& console) {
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
  command.run({options, registry, console, command_line_of(arguments)});
}

}  // namespace

int run_cli(int argc, const char* const* argv, const Registry& registry) {
  exit_on_interrupt();
  std::signal(SIGPIPE, SIG_DFL);  // a closed pipe ends the program quietly
  std::signal(SIGXFSZ, SIG_IGN);  // a file-size limit is reported like any failed write
  Console console;
  int status = 1;
  std::string failure;
  try {
    dispatch({argv + std::min(argc, 1), argv + argc}, registry, console);
    status = console.errors() > 0 ? 1 : 0;
  } catch (const UsageError& error) {
    failure = error.what();
    status = 2;
  } catch (const std::bad_alloc&) {
    failure = "out of memory; try a lower --memory, fewer --threads or smaller mazes";
  } catch (const std::exception& error) {
    failure = error.what();
  }
  console.sum_up();
  if (!failure.empty()) console.fatal(failure);
  return status;
}

}  // namespace mazemill
