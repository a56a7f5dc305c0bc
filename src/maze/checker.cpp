// Walks each path, and settles disputes between solvers.
#include "maze/checker.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/builtin.hpp"
#include "core/say.hpp"
#include "maze/movement.hpp"
#include "maze/plain_search.hpp"
#include "maze/raster.hpp"

namespace mazemill {
namespace {

Diagnostic blocked_end(const Maze& maze, Point end, std::string_view name) {
  if (maze.size().contains(end)) return say("the {} {} is inside a wall", name, end);
  return say("the {} {} is outside the {} maze", name, end, maze.size());
}

Verdict refusal(const Query& query, Diagnostic fault) {
  return {.status = Status::invalid, .goal = query.goals.front(), .fault = std::move(fault)};
}

// Why a verdict cannot stand if this is the truth; empty if it can.
std::string conflict(const Maze& maze, const Verdict& verdict, std::optional<double> optimum) {
  if (verdict.status == Status::unreachable && optimum)
    return fmt::format("it found no path, but there is one of cost {:.9g}", *optimum);
  if (verdict.status == Status::solved && verdict.claims_optimal &&
      !costs_agree(maze, verdict.cost.value, optimum.value_or(0))) {
    return fmt::format("its path costs {:.9g}, but there is one of cost {:.9g}", verdict.cost.value,
                       optimum.value_or(0));
  }
  return {};
}

bool sees_the_costs(const SolverInfo& solver, const Maze& maze) {
  return solver.heeds_costs || !maze.has_costs();
}

Diagnostic why_barred(const Maze& maze, Cell from, Move move, const Movement& movement) {
  if (index_of(move) >= movement.count()) return "is not an allowed move";
  const Diagonal laxest = maze.kind() == Kind::tiles ? Diagonal::squeeze : Diagonal::cut;
  if (!is_allowed(maze, from, move, {Moves::eight, laxest})) return "hits a wall";
  return say("cuts a corner, which {} does not allow",
             option_with("diagonal", name_of(movement.diagonal)));
}

// A path can be walked, but that it is the best, or that there is none, is only a claim.
bool is_a_claim(const Verdict& verdict) {
  return verdict.status == Status::solved ? verdict.claims_optimal
                                          : verdict.status == Status::unreachable;
}

}  // namespace

Diagnostic query_fault(const Maze& maze, const Query& query) {
  // A caller that needs no start may have taken a goal for one.
  if (!maze.is_open(query.start) && std::ranges::count(query.goals, query.start) == 0)
    return blocked_end(maze, query.start, "start");
  for (const Point goal : query.goals) {
    if (!maze.is_open(goal)) return blocked_end(maze, goal, "goal");
  }
  if (query.goals.empty()) return "there is no goal";
  return {};
}

Verdict failure(const Maze& maze, const Query& query, const SolverInfo& solver, Status status,
                Diagnostic fault) {
  return {.status = status,
          .goal = query.goals.front(),
          .claims_optimal = solver.optimal && sees_the_costs(solver, maze),
          .fault = std::move(fault)};
}

Verdict check_path(const Maze& maze, const Query& query, const Movement& movement,
                   std::span<const Move> path) {
  Cell at = maze.cell(query.start);
  std::uint64_t diagonals = 0;
  for (const Move& move : path) {
    if ((maze.sides(at) >> (index_of(move) & 7U)) % 2 == 0 || is_diagonal(move)) [[unlikely]] {
      if (!is_allowed(maze, at, move, movement)) {
        return refusal(query, say("move {} from {} {}", &move - path.data() + 1, maze.point(at),
                                  why_barred(maze, at, move, movement)));
      }
      ++diagonals;
    }
    at = maze.neighbour(at, move);
  }
  const Point end = maze.point(at);
  if (std::ranges::count(query.goals, end) == 0) {
    return refusal(query, say("the path ends at {}, which is no goal", end));
  }
  const bool has_unit_moves = diagonals == 0 && !maze.has_costs();
  return {.status = Status::solved,
          .cost = has_unit_moves ? PathCost{static_cast<double>(path.size()), path.size()}
                                 : cost_of_path(maze, query.start, movement, path),
          .goal = end};
}

Verdict check_answer(const Maze& maze, const Query& query, const Movement& movement,
                     const SolverSpec& solver, const Answer& answer) {
  Verdict verdict{.status = answer.status, .goal = query.goals.front()};
  if (answer.status == Status::solved) {
    verdict = check_path(maze, query, movement, answer.path);
  } else if (answer.status == Status::gave_up && solver.info.complete) {
    verdict = refusal(query, "it gave up, though it claims to be complete");
  } else if (answer.status > Status::gave_up) {
    verdict = refusal(query, "its status is not one that a solver may give");
  }
  verdict.claims_optimal = is_optimal(solver, movement) && sees_the_costs(solver.info, maze);
  verdict.is_ours = is_builtin(solver.info);
  return verdict;
}

namespace {

std::string likely_slip(const Maze& maze, const Query& query, const Movement& movement,
                        const std::vector<Move>& path) {
  std::vector<Move> swapped(path.size());
  std::vector<Move> backwards(path.size());
  std::ranges::transform(path, swapped.begin(), [](Move move) {
    return *move_between({}, {step_of(move).y, step_of(move).x});
  });
  std::ranges::transform(path, backwards.rbegin(), opposite);
  if (check_path(maze, query, movement, swapped).status == Status::solved)
    return "; it would be valid with rows and columns swapped";
  return check_path(maze, query, movement, backwards).status == Status::solved
             ? "; it would be valid backwards"
             : "";
}

}  // namespace

Verdict check_on_raster(const Maze& maze, const Query& query, const Movement& movement,
                        const SolverSpec& solver, Answer& answer) {
  if (maze.kind() == Kind::tiles || answer.status != Status::solved)
    return check_answer(maze, query, movement, solver, answer);
  const std::vector<Move> on_raster = std::move(answer.path);
  if (std::optional<std::vector<Move>> path = cell_path(on_raster)) {
    answer.path = std::move(*path);
    Verdict verdict = check_answer(maze, query, movement, solver, answer);
    if (verdict.status == Status::solved) return verdict;
  }
  const Maze tiles = as_tiles(maze);
  const Query ends = as_tiles(query);
  const Verdict refused = check_path(tiles, ends, movement, on_raster);
  return failure(maze, query, solver.info, Status::invalid,
                 "on the raster, " + refused.fault + likely_slip(tiles, ends, movement, on_raster));
}

bool differs_from_published(double published, bool starts_on_goal, Status status, double cost) {
  const bool has_path = published > 0 || starts_on_goal;
  if (has_path != (status == Status::solved)) return true;
  // Scenario files give costs to two decimals or to six digits, whichever their maker printed.
  constexpr double second_decimal = 0.0101;
  constexpr double sixth_digit = 1e-5;
  return has_path && std::abs(cost - published) > std::max(second_decimal, published * sixth_digit);
}

bool needs_a_witness(std::span<const Verdict> verdicts) {
  bool theirs_claims = false;
  for (const Verdict& verdict : verdicts) {
    if (!is_a_claim(verdict)) continue;
    if (verdict.is_ours) return false;
    theirs_claims = true;
  }
  return theirs_claims;
}

std::optional<double> cross_check(const Maze& maze, const Query& query, const Movement& movement,
                                  std::span<Verdict> verdicts, const Evidence& evidence) {
  const std::optional<Verdict>& witness = evidence.witness;
  std::optional<double> best;
  if (witness && witness->status == Status::solved) best = witness->cost.value;
  bool optimal_ran = false;
  bool optimal_answered = false;
  bool is_in_doubt = evidence.audit;
  for (const Verdict& verdict : verdicts) {
    const bool solved = verdict.status == Status::solved;
    if (solved && (!best || verdict.cost.value < *best)) best = verdict.cost.value;
    optimal_ran |= verdict.claims_optimal;
    optimal_answered |= verdict.claims_optimal && verdict.status <= Status::unreachable;
    is_in_doubt |= evidence.published && is_a_claim(verdict) &&
                   differs_from_published(*evidence.published, query.start == verdict.goal,
                                          verdict.status, verdict.cost.value);
  }
  const auto differs = [&](const Verdict& verdict) {
    return !conflict(maze, verdict, best).empty();
  };
  is_in_doubt |= witness ? !is_a_claim(*witness) || differs(*witness) : needs_a_witness(verdicts);
  if (is_in_doubt || optimal_ran != optimal_answered || std::ranges::any_of(verdicts, differs)) {
    // An answer's own sum is kept where it is right, so that no audit changes a last digit.
    const std::optional<double> truth = plain_search(maze, query, movement);
    if (!truth || !best || !costs_agree(maze, *best, *truth)) best = truth;
    for (Verdict& verdict : verdicts) {
      if (differs(verdict)) verdict = refusal(query, conflict(maze, verdict, best));
    }
  }
  return optimal_ran || (maze.has_costs() && (witness || evidence.audit)) ? best : std::nullopt;
}

}  // namespace mazemill
