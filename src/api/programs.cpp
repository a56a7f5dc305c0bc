// Checks each NAME=COMMAND before any is run, and fills a spec's parameters into it.
#include "api/programs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/say.hpp"
#include "core/shell_words.hpp"
#include "core/strings.hpp"
#include "core/sweeps.hpp"

namespace mazemill {
namespace {

// What may be a parameter's name, if the text begins with it and a closing brace.
std::string_view name_before_brace(std::string_view text) {
  const std::string_view name = text.substr(0, text.find('}'));
  return name.size() < text.size() && is_plain_name(name) ? name : "";
}

// A value is not looked at again, so its own braces stay as they are.
std::string filled(std::string_view text, const Arguments& arguments) {
  const std::vector<std::string_view> pieces = split(text, '{');
  std::string whole(pieces.front());
  for (const std::string_view piece : std::span(pieces).subspan(1)) {
    const auto given = arguments.values.find(std::string(name_before_brace(piece)));
    whole += given == arguments.values.end() || given->second.empty()
                 ? fmt::format("{{{}", piece)
                 : fmt::format("{}{}", given->second, piece.substr(given->first.size() + 1));
  }
  return whole;
}

// The command is its summary. What it claims is in its greeting, so until then it makes no moves.
SolverInfo external_in(std::string_view definition) {
  const std::size_t equals = definition.find('=');
  if (equals == definition.npos)
    throw Error(fmt::format("'{}' is not NAME=COMMAND, such as 'mine=python3 bfs.py'", definition));
  const std::string_view name = trim(definition.substr(0, equals));
  const std::string_view command = trim(definition.substr(equals + 1));
  if (const CommandWords words = shell_words(command); words.empty() || words[0].empty())
    throw Error(fmt::format("'{}' has no command", name));
  std::vector<std::string> parameters;
  const std::vector<std::string_view> pieces = split(command, '{');
  for (const std::string_view piece : std::span(pieces).subspan(1)) {
    const std::string parameter(name_before_brace(piece));
    if (!parameter.empty() && std::ranges::count(parameters, parameter) == 0)
      parameters.push_back(parameter);
  }
  SolverInfo solver = solver_known_by_name(name, parameters);
  solver.summary = command;
  return solver;
}

// `all` and the default take an external as it stands, unless a spec names it.
std::vector<SolverSpec> specs_of(const std::string& external,
                                 const std::vector<std::string>& solvers,
                                 const Registry& registry) try {
  std::vector<SolverSpec> specs;
  for (const std::string& text : solvers) {
    if (trim(split(text, ':').front()) != external) continue;
    for (const std::string& spec : swept_solvers(registry, text))
      specs.push_back(registry.solver(spec));
    require_short_sweep(static_cast<double>(specs.size()), most_swept_solvers, "solvers");
  }
  if (specs.empty() && (solvers.empty() || std::ranges::count(solvers, "all") > 0))
    specs.push_back(registry.solver(external));
  return specs;
} catch (const UsageError& error) {
  throw UsageError("`solver`: " + error.diagnostic());
}

}  // namespace

ProgramChoice start_programs(const ProgramOptions& options, const std::vector<std::string>& solvers,
                             Registry& registry, const ProgramContext& context) {
  if (options.timeout && !(*options.timeout > 0 && std::isfinite(*options.timeout)))
    throw UsageError("`timeout`: it must be a number of seconds above 0, such as 2 or 0.5");
  std::vector<std::string> names;
  try {
    for (const std::string& definition : options.externals) {
      registry.add(external_in(definition));  // which refuses a bad name, or one that is taken
      names.push_back(registry.solvers().back().name);
    }
  } catch (const Error& error) {
    throw UsageError("`external`: " + error.diagnostic());
  }
  std::vector<SolverSpec> specs;
  for (const std::string& name : names) {
    const std::vector<SolverSpec> own = specs_of(name, solvers, registry);
    if (own.empty())
      context.messages.no_effect("external", say("for {}, which `solver` lacks", name));
    specs.insert(specs.end(), own.begin(), own.end());
  }

  ProgramChoice programs;
  for (const SolverSpec& spec : specs) {
    CommandWords words = shell_words(spec.info.summary);
    for (std::string& word : words) word = filled(word, spec.arguments);
    programs.externals.push_back(std::make_shared<Program>(
        spec.text, filled(spec.info.summary, spec.arguments), words, context));
  }
  if (!options.timeout) return programs;
  programs.serve = [server = options.server, context](const SolverSpec& spec, Moves moves) {
    if (!server) throw UsageError("`timeout`: a registered solver needs a `server` for it");
    return std::make_shared<Program>(spec.text, "", server(spec, moves), context);
  };
  return programs;
}

}  // namespace mazemill
