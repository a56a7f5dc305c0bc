// Which solvers a job runs.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "mazemill/registry.hpp"

namespace mazemill {

/// Throws a UsageError unless the solver can make these moves.
void require_moves(const SolverSpec& solver, Moves moves, bool is_for_scenario = false);

/// The fastest built-in solver that is optimal, whatever a registry has under its name.
const SolverSpec& exact_solver(Moves moves);

class Program;

/// Where solvers run, if not simply in this process.
struct ProgramChoice {
  std::vector<std::shared_ptr<Program>> externals = {};  ///< one for each spec
  /// If there is one, it starts the program that every other solver runs in.
  std::function<std::shared_ptr<Program>(const SolverSpec&, Moves)> serve = {};
  bool catches_exceptions = false;
};

/// The solvers to run, for each set of moves that the input calls for.
class SolverChoice {
 public:
  /// With no specs, `on_four` are taken for four moves and A* for eight, and then the externals.
  /// `all` is every solver that applies, or those of them that a resumed run `began_with`. Throws a
  /// UsageError for one that cannot make the moves.
  SolverChoice(const Registry& registry, const std::vector<std::string>& specs,
               const std::vector<std::string>& on_four, std::optional<Moves> forced,
               const std::vector<Moves>& defaults, const ProgramChoice& programs = {},
               const std::vector<std::string>& began_with = {});

  Moves moves_for(Moves default_moves) const { return forced_.value_or(default_moves); }
  const std::vector<SolverSpec>& solvers(Moves moves) const { return solvers_.at(moves); }
  std::vector<std::string> names() const;
  /// Those of them that are a user's, under the name of a built-in one.
  std::vector<std::string> namesakes() const;
  /// What their programs count for themselves.
  std::vector<std::string> counts() const;
  /// With that of `exact_solver`, if it has to confirm one of them, or is wanted anyway.
  double scratch_bytes_per_cell(bool with_exact = false) const;

  /// The program that a solver runs in; null if that is this one.
  Program* program(const SolverSpec& solver, Moves moves) const;
  /// Each one once, in the order of the solvers.
  std::vector<Program*> programs() const;
  bool catches_exceptions() const { return catches_exceptions_; }

 private:
  std::optional<Moves> forced_;
  std::map<Moves, std::vector<SolverSpec>> solvers_;
  std::map<std::pair<std::string, Moves>, std::shared_ptr<Program>> programs_;
  bool catches_exceptions_;
};

}  // namespace mazemill
