// Parses specs such as `bfs:order=DLRU`.
#include "mazemill/registry.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/builtin.hpp"
#include "core/strings.hpp"
#include "mazemill/error.hpp"

namespace mazemill {
namespace {

template <class Info>
void add_to(std::vector<Info>& table, Info info) {
  if (info.name.empty() || info.name == "all" ||
      info.name.find_first_of(",:= ") != info.name.npos) {
    throw Error(fmt::format("'{}' cannot name an algorithm", info.name));
  }
  if (std::ranges::count(table, info.name, &Info::name) > 0) {
    throw Error(fmt::format("'{}' is registered twice", info.name));
  }
  if (!info.make) throw Error(fmt::format("'{}' has no function to make it", info.name));
  table.push_back(std::move(info));
}

void set_argument(std::string_view owner, const std::vector<Parameter>& parameters,
                  std::string_view setting, Arguments& arguments) {
  const std::size_t equals = setting.find('=');
  const std::string name(trim(setting.substr(0, equals)));
  const auto parameter = std::ranges::find(parameters, name, &Parameter::name);
  if (parameter == parameters.end()) {
    throw UsageError(
        fmt::format("{} has no parameter '{}'; {}", owner, name,
                    parameters.empty() ? "it takes none" : suggest(name, names_of(parameters))));
  }
  if (equals == std::string_view::npos) {
    throw UsageError(
        fmt::format("{0}:{1} needs a value, as in {0}:{1}={2}", owner, name, parameter->fallback));
  }
  if (arguments.values.contains(name)) {
    throw UsageError(fmt::format("{}:{} is given twice", owner, name));
  }
  const std::string_view value = trim(setting.substr(equals + 1));
  try {
    arguments.values[name] = parameter->canonical(value);
  } catch (const UsageError& allowed) {
    throw UsageError(fmt::format("{}:{} must be {}, not '{}'", owner, name, allowed.what(), value));
  }
}

template <class Info>
Spec<Info> parse_spec(const std::vector<Info>& table, std::string_view what,
                      std::string_view text) {
  const std::vector<std::string_view> pieces = split(text, ':');
  const std::string_view name = trim(pieces.front());
  const auto info = std::ranges::find(table, name, &Info::name);
  if (info == table.end()) {
    throw UsageError(
        fmt::format("there is no {} '{}'; {}", what, name, suggest(name, names_of(table))));
  }
  Spec<Info> spec{info->name, *info, {}};
  for (std::size_t i = 1; i < pieces.size(); ++i) {
    set_argument(name, info->parameters, pieces[i], spec.arguments);
  }
  for (const auto& [key, value] : spec.arguments.values) {
    if (value != std::ranges::find(info->parameters, key, &Parameter::name)->fallback) {
      spec.text += fmt::format(":{}={}", key, value);
    }
  }
  for (const Parameter& parameter : info->parameters) {
    spec.arguments.values.try_emplace(parameter.name, parameter.fallback);
  }
  return spec;
}

}  // namespace

bool is_optimal(const SolverSpec& solver, const Movement& movement) {
  const SolverInfo& info = solver.info;
  return info.optimal &&
         !(info.can_overestimate && info.can_overestimate(solver.arguments, movement));
}

void Registry::add(GeneratorInfo generator) {
  if (generator.kind == Kind::walls) {
    generator.parameters.push_back(Parameter::share("braid", 0, "share of dead ends opened"));
  }
  for (const Parameter& own : generator.parameters)
    generator.takes_terrain &= own.name != "terrain" && own.name != "max-cost";
  if (generator.takes_terrain) {
    generator.parameters.push_back(
        Parameter::choice("terrain", {"none", "random", "hills"},
                          "random draws each cost alone, and hills makes smooth relief"));
    generator.parameters.push_back(
        Parameter::integer("max-cost", 9, 1, 255, "costs are whole numbers from 1 to this"));
  }
  add_to(generators_, std::move(generator));
}

void Registry::add(SolverInfo solver) {
  std::erase_if(solvers_,
                [&](const SolverInfo& old) { return old.name == solver.name && is_builtin(old); });
  add_to(solvers_, std::move(solver));
}

GeneratorSpec Registry::generator(std::string_view spec) const {
  return parse_spec(generators_, "generator", spec);
}

SolverSpec Registry::solver(std::string_view spec) const {
  return parse_spec(solvers_, "solver", spec);
}

}  // namespace mazemill
