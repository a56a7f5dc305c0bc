// What a solver must provide, and what it may.
#pragma once

#include <any>
#include <concepts>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "mazemill/maze.hpp"
#include "mazemill/parameters.hpp"

namespace mazemill {

/// A solver gives one of the first three. The others are the checker's, or stand for no answer.
enum class Status : std::uint8_t {
  solved,
  unreachable,
  gave_up,
  invalid,
  bad_query,
  timeout,
  crashed
};

struct Answer {
  Status status = Status::unreachable;
  std::vector<Move> path;
  std::uint64_t expanded = 0;  ///< distinct cells taken from the frontier, both ends included
  /// The most distinct cells that had been found and were not yet expanded.
  std::optional<std::uint64_t> peak_frontier;

  void clear() {
    status = Status::unreachable;
    path.clear();
    expanded = 0;
    peak_frontier.reset();
  }
};

/// A search has reached a cell, for the first time or by a cheaper way, or it expands the cell.
struct SearchStep {
  bool is_expansion;
  Cell cell;
  double cost;      ///< g, of the way from the start
  double estimate;  ///< h, of what is left, before any weight
};

/// Is told each cell as a search expands it: once, and in order.
class SearchObserver : public std::function<void(Cell)> {
 public:
  SearchObserver() = default;
  /// `on_step` is told every step too, by the solvers that know theirs.
  template <class OnExpansion>
    requires std::constructible_from<std::function<void(Cell)>, OnExpansion>
  SearchObserver(OnExpansion on_expansion, std::function<void(const SearchStep&)> on_step = {})
      : std::function<void(Cell)>(std::move(on_expansion)), on_step_(std::move(on_step)) {}

  /// A solver that tells its steps tells its expansions in this way alone.
  void step(const SearchStep& step) const {
    if (step.is_expansion) (*this)(step.cell);
    if (on_step_) on_step_(step);
  }

 private:
  std::function<void(const SearchStep&)> on_step_;
};

/// Each thread has its own. The calls come as `reserve_for`, `prepare`, `solve`. On a map with
/// several queries `prepare_from` stands in for `prepare`, and `forget` follows each `solve`.
class Solver {
 public:
  virtual ~Solver() = default;

  /// Allocates and touches scratch space for mazes of this size. Not timed, so it sees no maze.
  virtual void reserve(Size /*size*/) {}
  /// The same, for a solver whose space depends on how the maze keeps its costs.
  virtual void reserve_for(Size size, CostKind /*costs*/) { reserve(size); }
  /// Does what is needed once for a maze, which outlives the searches on it.
  virtual void prepare(const Maze& maze) = 0;
  /// The answer arrives cleared, and every end of the query is an open cell.
  virtual void solve(const Query& query, Answer& answer) = 0;
  /// Undoes the last search, ideally at a cost in proportion to it. Timed with that search.
  virtual void forget() {}
  /// Whether the last search expanded the cell. Only drawings ask.
  virtual bool expanded(Cell /*cell*/) const { return false; }

  /// `solve` with an observer. It is never timed.
  virtual void solve_observed(const Query& query, Answer& answer,
                              const SearchObserver& /*observe*/) {
    solve(query, answer);
  }
  /// Work on a map with several queries that one solver does for all the threads and passes.
  virtual std::any prepare_shared(const Maze& /*maze*/) { return {}; }
  /// Each thread's part, given that work. It lives as long as the map, and others read it too.
  virtual void prepare_from(const Maze& maze, const std::any& /*shared*/) { prepare(maze); }
};

/// Any function that makes a solver.
struct SolverMaker : std::function<std::unique_ptr<Solver>(const Arguments&, const Movement&)> {
  /// What mazemill's own tests show of its solvers' paths.
  enum class Tested : std::uint8_t { nothing, valid, optimal };

  SolverMaker() = default;
  template <class Make>
    requires(!std::same_as<Make, SolverMaker> && std::convertible_to<Make, function>)
  SolverMaker(Make make) : function(std::move(make)) {}

  /// A function that is put in the place of ours starts with nothing, so its answers are confirmed.
  Tested tested = Tested::nothing;
};

struct SolverInfo {
  std::string name;
  std::string summary;
  bool optimal = false;  ///< its paths are the cheapest
  bool complete = true;  ///< it never gives up
  std::vector<Moves> moves = {Moves::four};
  double scratch_bytes_per_cell = 16;
  std::vector<Parameter> parameters = {};
  SolverMaker make;
  /// Otherwise it is blind to a maze's costs, and is not held to be optimal where there are any.
  bool heeds_costs = false;
  /// The rules that it keeps, at any length of a diagonal. With none, it keeps only the default.
  std::vector<Diagonal> diagonals = {};
  /// For an optimal solver: whether it is not so after all, with these arguments and rules.
  std::function<bool(const Arguments&, const Movement&)> can_overestimate = {};
  /// Above 0 if `prepare_shared` pays only for many queries with 8 moves: the memory that it takes.
  /// With fewer queries it is not called, and `prepare_from` is given no value.
  double many_queries_bytes_per_cell = 0;
};

}  // namespace mazemill
