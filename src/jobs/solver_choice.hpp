// Which solvers a job runs.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "maze/movement.hpp"
#include "mazemill/registry.hpp"

namespace mazemill {

/// Throws a UsageError unless the solver can make these moves, and keep their rules.
void require_movement(const SolverSpec& solver, const Movement& movement,
                      bool is_for_scenario = false);

/// The fastest built-in solver that is optimal, whatever a registry has under its name.
const SolverSpec& exact_solver();

/// What runs if no solver is named. With eight moves it is A*.
struct UsualSolvers {
  std::vector<std::string> on_four = {};
  std::string on_terrain = "astar";
  bool may_meet_costs = false;
  bool expects_costs = false;  ///< then every maze gets the one for terrain
};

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
  /// With no specs, the usual ones are taken, and then the externals. `all` is every solver that
  /// applies, or those of them that a resumed run `began_with`. Throws a UsageError for one that
  /// cannot keep a movement.
  SolverChoice(const Registry& registry, const std::vector<std::string>& specs,
               const UsualSolvers& usual, const GivenMovement& given,
               const std::vector<Movement>& usual_movements, const ProgramChoice& programs = {},
               const std::vector<std::string>& began_with = {});

  Movement movement_for(const Movement& usual = {}) const { return given_.over(usual); }
  const std::vector<SolverSpec>& solvers(Moves moves, bool has_costs) const {
    return (has_costs && !for_unexpected_costs_.empty() ? for_unexpected_costs_ : solvers_)
        .at(moves);
  }
  std::vector<std::string> names() const;
  /// Those of them that are a user's, under the name of a built-in one.
  std::vector<std::string> namesakes() const;
  /// What their programs count for themselves.
  std::vector<std::string> counts() const;
  /// With that of `exact_solver`, if it has to confirm one of them, or is wanted anyway.
  double scratch_bytes_per_cell(bool with_exact = false) const;
  /// What they take besides, on a map with many queries and no costs, which calls for this
  /// movement.
  double many_queries_bytes_per_cell(const Movement& usual) const;

  /// The program that a solver runs in; null if that is this one.
  Program* program(const SolverSpec& solver, Moves moves) const;
  /// Each one once, in the order of the solvers.
  std::vector<Program*> programs() const;
  bool catches_exceptions() const { return catches_exceptions_; }

 private:
  using ByMoves = std::map<Moves, std::vector<SolverSpec>>;

  void find_program(const SolverSpec& spec, Moves moves, const ProgramChoice& programs);

  GivenMovement given_;
  ByMoves solvers_;
  ByMoves for_unexpected_costs_;  // since a file may show that it has costs only as it is read
  std::map<std::pair<std::string, Moves>, std::shared_ptr<Program>> programs_;
  bool catches_exceptions_;
};

}  // namespace mazemill
