// Which solvers a job runs.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "mazemill/registry.hpp"

namespace mazemill {

/// Throws a UsageError unless the solver can make these moves.
void require_moves(const SolverSpec& solver, Moves moves, bool is_for_scenario = false);

/// The solvers to run, for each set of moves that the input calls for.
class SolverChoice {
 public:
  /// With no specs, `on_four` are taken for four moves and A* for eight. `all` is every solver that
  /// applies. Throws a UsageError for a solver that cannot make the moves.
  SolverChoice(const Registry& registry, const std::vector<std::string>& specs,
               const std::vector<std::string>& on_four, std::optional<Moves> forced,
               const std::vector<Moves>& defaults);

  Moves moves_for(Moves default_moves) const { return forced_.value_or(default_moves); }
  const std::vector<SolverSpec>& solvers(Moves moves) const { return solvers_.at(moves); }
  std::vector<std::string> names() const;
  double scratch_bytes_per_cell() const;

 private:
  std::optional<Moves> forced_;
  std::map<Moves, std::vector<SolverSpec>> solvers_;
};

}  // namespace mazemill
