// Checks each NAME=COMMAND before any is run.
#include "api/programs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/builtin.hpp"
#include "core/say.hpp"
#include "core/shell_words.hpp"
#include "core/strings.hpp"

namespace mazemill {
namespace {

struct External {
  std::string name;
  std::string command;
  CommandWords words;
};

// It is never made in this process, and what it claims is in its greeting.
SolverInfo solver_info_of(const External& external, const Greeting& greeting) {
  return {.name = external.name,
          .summary = external.command,
          .optimal = greeting.optimal,
          .complete = false,
          .moves = greeting.moves,
          .make = [](const Arguments&, Moves) { return nullptr; }};
}

std::vector<External> externals_in(const std::vector<std::string>& definitions, Registry registry) {
  std::vector<External> externals;
  for (const std::string_view text : definitions) {
    const std::size_t equals = text.find('=');
    if (equals == text.npos)
      throw Error(fmt::format("'{}' is not NAME=COMMAND, such as 'mine=python3 bfs.py'", text));
    External external{std::string(trim(text.substr(0, equals))),
                      std::string(trim(text.substr(equals + 1))),
                      shell_words(text.substr(equals + 1))};
    if (external.words.empty() || external.words[0].empty())
      throw Error(fmt::format("'{}' has no command", external.name));
    // The registry refuses a name that is bad, or that is a user's already.
    registry.add(solver_info_of(external, {}));
    externals.push_back(std::move(external));
  }
  return externals;
}

}  // namespace

ProgramChoice start_programs(const ProgramOptions& options, const std::vector<std::string>& solvers,
                             Registry& registry, const ProgramContext& context) {
  if (options.timeout && !(*options.timeout > 0 && std::isfinite(*options.timeout)))
    throw UsageError("`timeout`: it must be a number of seconds above 0, such as 2 or 0.5");
  std::vector<External> externals;
  try {
    externals = externals_in(options.externals, registry);
  } catch (const Error& error) {
    throw UsageError("`external`: " + error.diagnostic());
  }

  ProgramChoice programs;
  for (const External& external : externals) {
    const auto takes_it = [&](std::string_view spec) {
      return spec == "all" || trim(split(spec, ':').front()) == external.name;
    };
    Greeting greeting;
    if (solvers.empty() || std::ranges::any_of(solvers, takes_it)) {
      programs.externals.push_back(
          std::make_shared<Program>(external.name, external.command, external.words, context));
      greeting = programs.externals.back()->greeting();
    } else {
      context.messages.no_effect("external", say("for {}, which `solver` lacks", external.name));
    }
    registry.add(solver_info_of(external, greeting));
  }
  if (!options.timeout) return programs;
  programs.serve = [server = options.server, context](const SolverSpec& spec, Moves moves) {
    if (!server) throw UsageError("`timeout`: a registered solver needs a `server` for it");
    return std::make_shared<Program>(spec.text, "", server(spec, moves), context);
  };
  return programs;
}

}  // namespace mazemill
