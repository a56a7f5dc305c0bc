// The rules for `solver`: defaults, `all`, sweeps, and which moves each can make.
#include "jobs/solver_choice.hpp"

#include <algorithm>

#include "core/builtin.hpp"
#include "core/grid_function.hpp"
#include "core/say.hpp"
#include "core/sweeps.hpp"
#include "mazemill/error.hpp"
#include "programs/program.hpp"
#include "solvers/table.hpp"

namespace mazemill {
namespace {

bool can_make(const SolverInfo& solver, Moves moves) {
  return std::ranges::count(solver.moves, moves) > 0;
}

bool can_keep(const SolverInfo& solver, const Movement& movement) {
  return can_make(solver, movement.moves) &&
         (movement.has_default_diagonals() ||
          std::ranges::count(solver.diagonals, movement.diagonal) > 0);
}

// A solver states what it takes on its usual moves. With diagonals, ours may keep a cost a cell.
double scratch_of(const SolverInfo& solver, Moves moves) {
  const bool keeps_costs = moves == Moves::eight && solver.heeds_costs && is_builtin(solver);
  return std::max(solver.scratch_bytes_per_cell,
                  keeps_costs ? SolverInfo().scratch_bytes_per_cell : 0);
}

std::vector<std::string> spelt_out(const Registry& registry,
                                   const std::vector<std::string>& specs) {
  std::vector<std::string> all;
  for (const std::string& text : specs)
    std::ranges::move(swept_solvers(registry, text), std::back_inserter(all));
  if (all.size() > specs.size())
    require_short_sweep(static_cast<double>(all.size()), most_swept_solvers, "solvers");
  return all;
}

// What an external claims is in its greeting, which may differ with its parameters.
SolverSpec spec_of(std::string_view text, const Registry& registry, const ProgramChoice& programs) {
  SolverSpec spec = registry.solver(text);
  const auto external = std::ranges::find(programs.externals, spec.text, &Program::solver);
  if (external == programs.externals.end()) return spec;
  const Greeting& greeting = (*external)->greeting();
  spec.info.optimal = greeting.optimal;
  spec.info.moves = greeting.moves;
  spec.info.heeds_costs = greeting.heeds_costs;
  spec.info.diagonals = greeting.diagonals;
  return spec;
}

std::vector<SolverSpec> choose(const Registry& registry, const ProgramChoice& programs,
                               const std::vector<std::string>& specs, const Movement& movement,
                               bool is_forced, const std::vector<std::string>& began_with) {
  std::vector<SolverSpec> chosen;
  const auto is_chosen = [&](const std::string& text) {
    return std::ranges::count(chosen, text, &SolverSpec::text) > 0;
  };
  const auto came_later = [&](const SolverInfo& solver) {
    return !began_with.empty() && std::ranges::count(began_with, solver.name) == 0;
  };
  const bool has_all = std::ranges::count(specs, "all") > 0;
  for (const std::string& text : spelt_out(registry, specs)) {
    if (text == "all") {
      for (const SolverInfo& solver : registry.solvers()) {
        SolverSpec spec = spec_of(solver.name, registry, programs);
        if (can_keep(spec.info, movement) && !is_chosen(solver.name) && !came_later(solver))
          chosen.push_back(std::move(spec));
      }
      continue;
    }
    SolverSpec spec = spec_of(text, registry, programs);
    require_movement(spec, movement, movement.has_diagonals() && !is_forced);
    if (is_chosen(spec.text) && !has_all) throw UsageError(spec.text + " is given twice");
    if (!is_chosen(spec.text)) chosen.push_back(std::move(spec));
  }
  return chosen;
}

}  // namespace

const SolverSpec& exact_solver() {
  static const SolverSpec spec = [] {
    SolverInfo info = solvers::automatic();
    info.make.tested = claim_of(info);
    return SolverSpec{"mazemill's own " + info.name, info, {}};
  }();
  return spec;
}

void require_movement(const SolverSpec& solver, const Movement& movement, bool is_for_scenario) {
  if (can_keep(solver.info, movement)) return;
  if (can_make(solver.info, movement.moves)) {
    throw UsageError(say("{} cannot keep {}; leave that out, or give another solver, such as astar",
                         solver.text, options_of_rules(movement).front()));
  }
  throw UsageError(say("{} cannot search with {} moves{}; give {}, or another solver", solver.text,
                       movement.count(), is_for_scenario ? ", which scenario files use" : "",
                       option_with("moves", movement.has_diagonals() ? 4 : 8)));
}

SolverChoice::SolverChoice(const Registry& registry, const std::vector<std::string>& specs,
                           const UsualSolvers& usual, const GivenMovement& given,
                           const std::vector<Movement>& usual_movements,
                           const ProgramChoice& programs,
                           const std::vector<std::string>& began_with)
    : given_(given), catches_exceptions_(programs.catches_exceptions) {
  const auto with_externals = [&](std::vector<std::string> names) {
    for (const auto& external : programs.externals) {
      if (std::ranges::count(names, external->solver()) == 0) names.push_back(external->solver());
    }
    return names;
  };
  try {
    for (const Movement& usual_movement : usual_movements) {
      const Movement movement = movement_for(usual_movement);
      const auto chosen = [&](const std::vector<std::string>& unless_named) {
        return choose(registry, programs, specs.empty() ? with_externals(unless_named) : specs,
                      movement, given.moves.has_value(), began_with);
      };
      solvers_[movement.moves] = usual.expects_costs        ? chosen({usual.on_terrain})
                                 : movement.has_diagonals() ? chosen({"astar"})
                                                            : chosen(usual.on_four);
      if (specs.empty() && !usual.expects_costs && usual.may_meet_costs)
        for_unexpected_costs_[movement.moves] = chosen({usual.on_terrain});
    }
  } catch (const UsageError& error) {
    throw UsageError("`solver`: " + error.diagnostic());
  }
  for (const ByMoves* chosen : {&solvers_, &for_unexpected_costs_}) {
    for (const auto& [moves, solvers] : *chosen) {
      for (const SolverSpec& spec : solvers) find_program(spec, moves, programs);
    }
  }
}

void SolverChoice::find_program(const SolverSpec& spec, Moves moves,
                                const ProgramChoice& programs) {
  const auto external = std::ranges::find(programs.externals, spec.text, &Program::solver);
  if (external != programs.externals.end()) {
    programs_[{spec.text, moves}] = *external;
  } else if (programs.serve && program(spec, moves) == nullptr) {
    if (function_of(spec.info) != nullptr) {
      throw UsageError(
          say("`timeout`: {} is a function, which cannot be cut short; run it as an `external`",
              spec.text));
    }
    programs_[{spec.text, moves}] = programs.serve(spec, moves);
  }
}

Program* SolverChoice::program(const SolverSpec& solver, Moves moves) const {
  const auto found = programs_.find({solver.text, moves});
  return found == programs_.end() ? nullptr : found->second.get();
}

std::vector<Program*> SolverChoice::programs() const {
  std::vector<Program*> all;
  for (const auto& [moves, solvers] : solvers_) {
    for (const SolverSpec& spec : solvers) {
      Program* one = program(spec, moves);
      if (one != nullptr && std::ranges::count(all, one) == 0) all.push_back(one);
    }
  }
  return all;
}

std::vector<std::string> SolverChoice::names() const {
  std::vector<std::string> names;
  for (const auto& [moves, solvers] : solvers_) {
    for (const SolverSpec& spec : solvers) {
      if (std::ranges::count(names, spec.text) == 0) names.push_back(spec.text);
    }
  }
  return names;
}

std::vector<std::string> SolverChoice::namesakes() const {
  std::vector<std::string> names;
  for (const auto& [moves, solvers] : solvers_) {
    for (const SolverSpec& spec : solvers) {
      const auto is_namesake = [&](auto describe) { return describe().name == spec.info.name; };
      if (!is_builtin(spec.info) && std::ranges::any_of(solvers::table, is_namesake) &&
          std::ranges::count(names, spec.text) == 0)
        names.push_back(spec.text);
    }
  }
  return names;
}

std::vector<std::string> SolverChoice::counts() const {
  std::vector<std::string> names;
  for (const Program* program : programs()) {
    for (const std::string& name : program->greeting().counts) {
      if (std::ranges::count(names, name) == 0) names.push_back(name);
    }
  }
  return names;
}

double SolverChoice::many_queries_bytes_per_cell(const Movement& usual) const {
  const Movement movement = movement_for(usual);
  if (!movement.has_diagonals() || !movement.has_default_diagonals()) return 0;
  double bytes = 0;
  if (const auto found = solvers_.find(Moves::eight); found != solvers_.end()) {
    for (const SolverSpec& spec : found->second) bytes += spec.info.many_queries_bytes_per_cell;
  }
  return bytes;
}

double SolverChoice::scratch_bytes_per_cell(bool with_exact) const {
  // A maze is held as text and in the child too.
  double bytes = 4.0 * static_cast<double>(programs_.size());
  for (const auto& [moves, solvers] : solvers_) {
    for (const SolverSpec& spec : solvers) bytes += scratch_of(spec.info, moves);
    if (with_exact || !std::ranges::all_of(solvers, is_builtin, &SolverSpec::info))
      bytes += scratch_of(exact_solver().info, moves);
  }
  return bytes;
}

}  // namespace mazemill
