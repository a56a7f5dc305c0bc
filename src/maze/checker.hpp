// Checks what solvers answer, with code of its own.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "maze/path_cost.hpp"
#include "mazemill/diagnostic.hpp"
#include "mazemill/registry.hpp"

namespace mazemill {

/// Why no solver can be given the query; empty if one can.
Diagnostic query_fault(const Maze& maze, const Query& query);

/// One solver's answer to one query, as far as it has been checked.
struct Verdict {
  Status status = Status::unreachable;
  PathCost cost = {};
  Point goal = {};  ///< the one reached, else the first
  bool claims_optimal = false;
  bool is_ours = false;   ///< from a built-in solver, which the tests hold to its claims
  Diagnostic fault = {};  ///< why it is a failure
};

/// Whether the solver timed out or crashed, and so left nothing to check.
constexpr bool is_unanswered(Status status) { return status >= Status::timeout; }
/// Whether the solver had a query, and left nothing that can be used.
constexpr bool is_failure(Status status) {
  return status == Status::invalid || is_unanswered(status);
}
/// Whether it makes the run end with an error. A timeout is a result.
constexpr bool is_error(Status status) {
  return status >= Status::invalid && status != Status::timeout;
}

/// The verdict on a failure that is found outside the checker.
Verdict failure(const Maze& maze, const Query& query, const SolverInfo& solver, Status status,
                Diagnostic fault);

/// Walks a path from the start. The verdict is `solved` if that ends on a goal, else `invalid`.
Verdict check_path(const Maze& maze, const Query& query, const Movement& movement,
                   std::span<const Move> path);

/// Everything that can be checked about an answer on its own.
Verdict check_answer(const Maze& maze, const Query& query, const Movement& movement,
                     const SolverSpec& solver, const Answer& answer);

/// The same for a path over the maze's raster, which it turns into moves between cells. A fault is
/// named in tiles.
Verdict check_on_raster(const Maze& maze, const Query& query, const Movement& movement,
                        const SolverSpec& solver, Answer& answer);

/// Whether an answer is at odds with a scenario's cost, which is 0 where there is no path.
bool differs_from_published(double published, bool starts_on_goal, Status status, double cost);

/// Whether only a user's solver vouches for a claim: that a path is the best, or that there is
/// none.
bool needs_a_witness(std::span<const Verdict> verdicts);

/// What verdicts are held against, besides each other.
struct Evidence {
  bool audit = false;
  std::optional<double> published = {};
  std::optional<Verdict> witness = {};  ///< of an optimal built-in solver
};

/// Checks that verdicts on one query agree on reachability and on the optimum. The checker's own
/// search decides where they differ from each other or from the evidence, where a witness is needed
/// and there is none, or in an audit. The wrong ones become `invalid`.
/// Returns the optimum, if a goal can be reached, and an optimal solver ran or the maze has costs
/// and there is a witness or an audit.
std::optional<double> cross_check(const Maze& maze, const Query& query, const Movement& movement,
                                  std::span<Verdict> verdicts, const Evidence& evidence = {});

}  // namespace mazemill
