#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/problem.hpp"
#include "maze/checker.hpp"
#include "mazemill/registry.hpp"

namespace mazemill {

/// Throws a UsageError unless the solver can make these moves.
void require_moves(const SolverSpec& solver, Moves moves, bool is_for_scenario = false);

/// The solvers to run, for each set of moves that the input calls for.
class Lineup {
 public:
  /// With no specs, `on_four` are taken for four moves and A* for eight. `all` is every solver that
  /// applies. Throws a UsageError for a solver that cannot make the moves.
  Lineup(const Registry& registry, const std::vector<std::string>& specs,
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

/// One thread's solver, with the timing and the first check of its answers.
class SolverRunner {
 public:
  struct Outcome {
    Verdict verdict;
    std::uint64_t time_ns = 0;
    std::optional<std::uint64_t> prepare_ns = {};  ///< if this query brought a new shared map
  };

  SolverRunner(const SolverSpec& spec, Moves moves);

  /// The query must have no fault. Its answer, and its expanded cells unless the map is shared,
  /// stay until the next call.
  Outcome run(const Maze& maze, const Query& query,
              const std::shared_ptr<const SharedMap>& shared = {});
  /// The same for a lone answer that is needed whatever happens: throws at any fault.
  Verdict run_or_throw(const Problem& problem);

  const Answer& answer() const { return answer_; }
  const Solver& solver() const { return *solver_; }
  const SolverSpec& spec() const { return spec_; }

 private:
  const SolverSpec& spec_;
  Moves moves_;
  std::unique_ptr<Solver> solver_;
  Answer answer_;
  Size reserved_;
  std::shared_ptr<const SharedMap> prepared_;
};

/// Whether the checker's own search is run on a query even if its solvers agree.
bool is_audited(const Problem& problem);

}  // namespace mazemill
