// What every public function starts with: its context and its mazes, checked and opened.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "engine/pipeline.hpp"
#include "jobs/solver_choice.hpp"
#include "sources/inputs.hpp"
#include "sources/recipe.hpp"
#include "store/existing.hpp"

namespace mazemill {

class Call {
 public:
  /// `out` is passed over when folders are searched for input.
  Call(const Mazes& mazes, const Context& context, const std::string& out = {}, Shard shard = {});

  /// Throws if a maze is known to be too large for a job that takes so much.
  std::unique_ptr<Source> open(double job_bytes_per_cell) {
    return open(job_bytes_per_cell, messages);
  }
  /// The same, for a reading whose messages go elsewhere.
  std::unique_ptr<Source> open(double job_bytes_per_cell, Messages& told);
  /// Checks these options against each other and the mazes.
  GivenMovement movement_given(std::optional<Moves> moves, MoveRules rules);
  /// For the movements that the mazes call for, unless `given` says otherwise. It starts the
  /// programs.
  SolverChoice choose(const std::vector<std::string>& solvers,
                      const std::vector<std::string>& on_four, const GivenMovement& given,
                      const ProgramOptions& programs = {},
                      const std::vector<std::string>& began_with = {});
  /// The solver that is named, or else the built-in one, whatever a user has under that name.
  SolverChoice choose_labeller(const std::string& solver, const std::string& built_in,
                               const GivenMovement& given, const std::string& on_terrain = "auto");
  Range range() const;
  /// The options that say which mazes, under their names.
  Json options_json() const;
  /// A hash of each input; null for generated mazes.
  Json fingerprints() const;

  const Registry& registry;
  Messages messages;
  Schedule schedule;
  std::optional<CheckedRecipe> recipe;  ///< one of these three is filled in
  Inputs inputs;
  std::optional<Grids> grids;
  std::vector<Movement> usual_movements{Moves::four};
  bool expects_costs = false;     ///< some of the mazes are known to have them
  bool reads_other_text = false;  ///< than mazes, which `encoding` is for too
  bool catches_exceptions;        ///< a user's solver's, each as its query's crash
  double many_queries_bytes_per_cell =
      0;  ///< that solvers may keep with a map, besides the job's own

 private:
  SolverChoice choose_from(const Registry& registered, const std::vector<std::string>& solvers,
                           UsualSolvers usual, const GivenMovement& given,
                           const ProgramOptions& programs,
                           const std::vector<std::string>& began_with);
};

const Registry& registry_of(const Context& context);
/// Tells both of the context's listeners. It is empty if there is neither.
Messages::Listener listener_of(const Context& context);
Schedule schedule_for(const Context& context, Messages& messages);
Existing existing_for(const std::string& out, bool force, bool resume);
void require_out(const std::string& out);

}  // namespace mazemill
