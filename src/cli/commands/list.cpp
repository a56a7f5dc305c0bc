// `mazemill list`: every generator, solver and format.
#include <fmt/ranges.h>

#include <algorithm>

#include "cli/command.hpp"
#include "core/strings.hpp"
#include "formats/export/table.hpp"
#include "formats/read/input_formats.hpp"
#include "io/table.hpp"
#include "maze/movement.hpp"
#include "mazemill/mazemill.hpp"

namespace mazemill {
namespace {

std::string entry(std::string_view name, std::string_view text) {
  constexpr std::size_t indent = 18;
  return fmt::format("  {:<15} ", name) + wrapped(text, indent, indent);
}

bool is_of_terrain(const Parameter& parameter) {
  return is_among(parameter.name, "terrain max-cost");
}

std::string parameter_lines(const std::vector<Parameter>& parameters) {
  std::string text;
  for (const Parameter& parameter : parameters) {
    if (parameter.name == "braid") continue;
    text += entry(
        "", fmt::format(":{}={} ({})", parameter.name, parameter.fallback, parameter.summary));
  }
  return text;
}

std::string traits_of(const SolverInfo& solver) {
  std::vector<std::string> moves;
  moves.reserve(solver.moves.size());
  for (const Moves set : solver.moves) moves.push_back(std::to_string(static_cast<int>(set)));
  std::string rules;
  for (const Diagonal rule : solver.diagonals)
    rules.append(rules.empty() ? ", diagonal " : "|").append(name_of(rule));
  return fmt::format("{}, {}, {} moves{}{}", solver.optimal ? "optimal" : "not optimal",
                     solver.complete ? "complete" : "incomplete", fmt::join(moves, " or "),
                     solver.heeds_costs ? ", heeds costs" : "", rules);
}

void run_list(const Invocation& call) {
  std::string text;
  for (const Kind kind : {Kind::walls, Kind::tiles}) {
    text += kind == Kind::walls ? "Generators of wall mazes (each also takes :braid=P, the share "
                                  "of dead ends to open)\n"
                                : "\nGenerators of tile mazes\n";
    for (const GeneratorInfo& generator : call.registry.generators()) {
      if (generator.kind != kind) continue;
      std::vector<Parameter> own = generator.parameters;
      if (generator.takes_terrain) std::erase_if(own, is_of_terrain);
      text += entry(generator.name, generator.summary) + parameter_lines(own);
    }
  }
  std::vector<Parameter> of_terrain;
  std::ranges::copy_if(builtin_registry().generators().front().parameters,
                       std::back_inserter(of_terrain), is_of_terrain);
  text += "\nEvery generator also takes these, which give its cells costs\n" +
          parameter_lines(of_terrain);
  text += "\nSolvers\n";
  for (const SolverInfo& solver : call.registry.solvers()) {
    text += entry(solver.name, solver.summary) + entry("", traits_of(solver)) +
            parameter_lines(solver.parameters);
  }
  text += "\nFormats that are read (told by content, or by --input-format)\n";
  for (const InputFormat& format : input_formats()) text += entry(format.name, format.summary);
  text += "\nFormats that 'export' writes\n";
  for (const ExportFormat& format : exports::table()) text += entry(format.name, format.summary);
  print(text);
}

}  // namespace

Command list_command() {
  return {.name = "list",
          .operands = "",
          .summary = "name the generators, solvers and formats, with their parameters",
          .examples = {"mazemill list"},
          .run = run_list};
}

}  // namespace mazemill
