// Walks each path, and settles disputes between solvers.
#include "maze/checker.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/builtin.hpp"
#include "core/say.hpp"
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
std::string conflict(const Verdict& verdict, const std::optional<PathCost>& optimum) {
  if (verdict.status == Status::unreachable && optimum) {
    return fmt::format("it found no path, but there is one of cost {:.9g}", optimum->value());
  }
  if (verdict.status == Status::solved && verdict.claims_optimal && verdict.cost != optimum) {
    return fmt::format("its path costs {:.9g}, but there is one of cost {:.9g}",
                       verdict.cost.value(), optimum.value_or(PathCost{}).value());
  }
  return {};
}

// A path can be walked, but that it is the best, or that there is none, is only a claim.
bool is_a_claim(const Verdict& verdict) {
  return verdict.status == Status::solved ? verdict.claims_optimal
                                          : verdict.status == Status::unreachable;
}

bool bears_out(const Verdict& witness, const std::optional<PathCost>& best) {
  return best ? witness.status == Status::solved && witness.cost == best
              : witness.status == Status::unreachable;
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

Verdict failure(const Query& query, const SolverInfo& solver, Status status, Diagnostic fault) {
  return {.status = status,
          .goal = query.goals.front(),
          .claims_optimal = solver.optimal,
          .fault = std::move(fault)};
}

Verdict check_path(const Maze& maze, const Query& query, Moves moves, std::span<const Move> path) {
  Cell at = maze.cell(query.start);
  std::uint64_t diagonals = 0;
  for (const Move& move : path) {
    if ((maze.sides(at) >> (index_of(move) & 7U)) % 2 == 0 || is_diagonal(move)) [[unlikely]] {
      const bool exists = index_of(move) < static_cast<unsigned>(moves);
      if (!exists || !is_allowed(maze, at, move)) {
        return refusal(query, say("move {} from {} {}", &move - path.data() + 1, maze.point(at),
                                  exists ? "hits a wall" : "is not an allowed move"));
      }
      ++diagonals;
    }
    at = maze.neighbour(at, move);
  }
  const Point end = maze.point(at);
  if (std::ranges::count(query.goals, end) == 0) {
    return refusal(query, say("the path ends at {}, which is no goal", end));
  }
  return {.status = Status::solved, .cost = {path.size() - diagonals, diagonals}, .goal = end};
}

Verdict check_answer(const Maze& maze, const Query& query, Moves moves, const SolverInfo& solver,
                     const Answer& answer) {
  Verdict verdict{.status = answer.status, .goal = query.goals.front()};
  if (answer.status == Status::solved) {
    verdict = check_path(maze, query, moves, answer.path);
  } else if (answer.status == Status::gave_up && solver.complete) {
    verdict = refusal(query, "it gave up, though it claims to be complete");
  } else if (answer.status > Status::gave_up) {
    verdict = refusal(query, "its status is not one that a solver may give");
  }
  verdict.claims_optimal = solver.optimal;
  verdict.is_ours = is_builtin(solver);
  return verdict;
}

namespace {

std::string likely_slip(const Maze& maze, const Query& query, Moves moves,
                        const std::vector<Move>& path) {
  std::vector<Move> swapped(path.size());
  std::vector<Move> backwards(path.size());
  std::ranges::transform(path, swapped.begin(), [](Move move) {
    return *move_between({}, {step_of(move).y, step_of(move).x});
  });
  std::ranges::transform(path, backwards.rbegin(), opposite);
  if (check_path(maze, query, moves, swapped).status == Status::solved)
    return "; it would be valid with rows and columns swapped";
  return check_path(maze, query, moves, backwards).status == Status::solved
             ? "; it would be valid backwards"
             : "";
}

}  // namespace

Verdict check_on_raster(const Maze& maze, const Query& query, Moves moves, const SolverInfo& solver,
                        Answer& answer) {
  if (maze.kind() == Kind::tiles || answer.status != Status::solved)
    return check_answer(maze, query, moves, solver, answer);
  const std::vector<Move> on_raster = std::move(answer.path);
  if (std::optional<std::vector<Move>> path = cell_path(on_raster)) {
    answer.path = std::move(*path);
    Verdict verdict = check_answer(maze, query, moves, solver, answer);
    if (verdict.status == Status::solved) return verdict;
  }
  const Maze tiles = as_tiles(maze);
  const Query ends = as_tiles(query);
  const Verdict refused = check_path(tiles, ends, moves, on_raster);
  return failure(query, solver, Status::invalid,
                 "on the raster, " + refused.fault + likely_slip(tiles, ends, moves, on_raster));
}

bool differs_from_published(double published, bool starts_on_goal, Status status, double cost) {
  const bool has_path = published > 0 || starts_on_goal;
  if (has_path != (status == Status::solved)) return true;
  // Scenario files give costs to two decimals or to six digits, whichever their maker printed.
  return has_path && std::abs(cost - published) > std::max(0.0101, published * 1e-5);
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

std::optional<PathCost> cross_check(const Maze& maze, const Query& query, Moves moves,
                                    std::span<Verdict> verdicts, const Evidence& evidence) {
  std::optional<PathCost> best;
  bool optimal_ran = false;
  bool optimal_answered = false;
  bool is_in_doubt = evidence.audit;
  for (const Verdict& verdict : verdicts) {
    const bool solved = verdict.status == Status::solved;
    if (solved && (!best || verdict.cost.value() < best->value())) best = verdict.cost;
    optimal_ran |= verdict.claims_optimal;
    optimal_answered |= verdict.claims_optimal && verdict.status <= Status::unreachable;
    is_in_doubt |= evidence.published && is_a_claim(verdict) &&
                   differs_from_published(*evidence.published, query.start == verdict.goal,
                                          verdict.status, verdict.cost.value());
  }
  is_in_doubt |= evidence.witness ? !bears_out(*evidence.witness, best) : needs_a_witness(verdicts);
  const auto differs = [&](const Verdict& verdict) { return !conflict(verdict, best).empty(); };
  if (is_in_doubt || optimal_ran != optimal_answered || std::ranges::any_of(verdicts, differs)) {
    best = plain_search(maze, query, moves);
    for (Verdict& verdict : verdicts) {
      if (differs(verdict)) verdict = refusal(query, conflict(verdict, best));
    }
  }
  return optimal_ran ? best : std::nullopt;
}

}  // namespace mazemill
