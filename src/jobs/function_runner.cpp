// Hands a function the raster, and turns the tiles that it gives back into moves.
#include "jobs/function_runner.hpp"

#include <algorithm>

#include "core/say.hpp"
#include "maze/distances.hpp"
#include "maze/plain_search.hpp"
#include "maze/raster.hpp"

namespace mazemill {
namespace {

// A function takes only one.
Point nearest_goal(const Maze& maze, const Query& query, const Movement& movement) {
  if (query.goals.size() == 1) return query.goals.front();
  if (maze.has_costs() || movement.has_diagonals()) {
    const std::vector<double> costs = costs_from(maze, query.start, movement);
    return std::ranges::min(query.goals, {}, [&](Point goal) { return costs[maze.cell(goal)]; });
  }
  const std::vector<std::int32_t> distances = distances_from(maze, {&query.start, 1});
  return std::ranges::min(query.goals, {}, [&](Point goal) {
    return static_cast<std::uint32_t>(distances[maze.cell(goal)]);
  });
}

}  // namespace

Outcome FunctionRunner::run(const Problem& problem) {
  const Maze& maze = problem.maze();
  if (maze.kind() == Kind::walls && movement_.has_diagonals()) {
    throw UsageError(
        say("`solver`: {} takes a grid, on which a wall maze has no diagonals; give `moves=4`",
            spec_.text));
  }
  const Raster raster(maze, problem.query);
  const std::string walls = raster.spell({"\0\1\0\0", 4});
  const auto costs = spec_.info.heeds_costs ? raster_costs(maze) : std::vector<double>();
  const GridReply reply =
      function_of(spec_.info)
          ->search({raster.size(), walls, raster_point(maze.kind(), problem.query.start),
                    raster_point(maze.kind(), nearest_goal(maze, problem.query, movement_)),
                    movement_, costs, maze.has_costs()});
  return {.verdict = check(reply, problem),
          .time_ns = reply.time_ns,
          .preempted_ns = reply.preempted_ns};
}

Verdict FunctionRunner::check(const GridReply& reply, const Problem& problem) {
  const Maze& maze = problem.maze();
  const auto refusal = [&](const Diagnostic& fault) {
    return failure(maze, problem.query, spec_.info, Status::invalid, fault);
  };
  if (is_failure(reply.status))
    return failure(maze, problem.query, spec_.info, reply.status, reply.fault);
  answer_.clear();
  answer_.status = reply.status;
  const std::vector<Point>& tiles = reply.tiles;
  const Point start = raster_point(maze.kind(), problem.query.start);
  if (reply.status == Status::solved && (tiles.empty() || tiles.front() != start))
    return refusal(say("the path does not begin at the start {}", start));
  for (std::size_t i = 1; i < tiles.size(); ++i) {
    const std::optional<Move> move = move_between(tiles[i - 1], tiles[i]);
    if (!move) return refusal(say("the path jumps to {}", tiles[i]));
    answer_.path.push_back(*move);
  }
  return check_on_raster(maze, problem.query, movement_, spec_, answer_);
}

}  // namespace mazemill
