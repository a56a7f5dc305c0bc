// Dijkstra's algorithm, twice: with two queues where no cell has a cost, and else with a heap.
#include "maze/plain_search.hpp"

#include <algorithm>
#include <bit>
#include <deque>
#include <limits>
#include <queue>

namespace mazemill {
namespace {

constexpr double no_way = std::numeric_limits<double>::infinity();

// Each kind of move has a queue, which stays in order of cost by itself.
std::optional<double> search_without_costs(const Maze& maze, const Query& query,
                                           const Movement& movement) {
  struct Visit {
    Cell cell;
    std::uint32_t straights;
    std::uint32_t diagonals;
  };
  const auto cost_of = [&](const Visit& visit) {
    return visit.straights + visit.diagonals * movement.diagonal_cost;
  };
  const std::vector<bool> is_goal = goal_flags(maze, query);
  std::vector<bool> is_done(maze.slots());
  std::deque<Visit> straight{{maze.cell(query.start), 0, 0}};
  std::deque<Visit> diagonal;

  while (!straight.empty() || !diagonal.empty()) {
    const bool take_straight =
        diagonal.empty() ||
        (!straight.empty() && cost_of(straight.front()) <= cost_of(diagonal.front()));
    std::deque<Visit>& queue = take_straight ? straight : diagonal;
    const Visit visit = queue.front();
    queue.pop_front();
    if (is_done[visit.cell]) continue;
    is_done[visit.cell] = true;
    if (is_goal[visit.cell]) return cost_of(visit);

    for (unsigned i = 0; i < movement.count(); ++i) {
      const auto move = static_cast<Move>(i);
      const Cell next = maze.neighbour(visit.cell, move);
      if (!is_allowed(maze, visit.cell, move, movement) || is_done[next]) continue;
      if (is_diagonal(move)) {
        diagonal.push_back({next, visit.straights, visit.diagonals + 1});
      } else {
        straight.push_back({next, visit.straights + 1, visit.diagonals});
      }
    }
  }
  return std::nullopt;
}

// Every rule allows a move both ways, though it may cost otherwise. It stops once a cell
// that is `wanted` is done.
std::vector<double> least_costs(const Maze& maze, std::span<const Point> ends, bool are_goals,
                                const Movement& movement, const std::vector<bool>& wanted = {}) {
  using Visit = std::pair<double, Cell>;
  const auto is_dearer = [](const Visit& one, const Visit& other) {
    return one.first > other.first;
  };
  std::priority_queue<Visit, std::vector<Visit>, decltype(is_dearer)> queue;
  std::vector<double> costs(maze.slots(), no_way);
  for (const Point end : ends) queue.emplace(costs[maze.cell(end)] = 0, maze.cell(end));
  while (!queue.empty() && (wanted.empty() || !wanted[queue.top().second])) {
    const auto [cost, cell] = queue.top();
    queue.pop();
    if (cost > costs[cell]) continue;
    for (unsigned i = 0; i < movement.count(); ++i) {
      const auto move = static_cast<Move>(i);
      const Cell next = maze.neighbour(cell, move);
      const double offer = cost + (are_goals ? maze.cost(next, opposite(move), movement)
                                             : maze.cost(cell, move, movement));
      if (offer < costs[next] && is_allowed(maze, cell, move, movement))
        queue.emplace(costs[next] = offer, next);
    }
  }
  return costs;
}

}  // namespace

std::vector<bool> goal_flags(const Maze& maze, const Query& query) {
  std::vector<bool> is_goal(maze.slots());
  for (const Point goal : query.goals) is_goal[maze.cell(goal)] = true;
  return is_goal;
}

bool has_way_round(const Maze& maze, Cell from, Move diagonal, bool across_first) {
  Move first = step_of(diagonal).x < 0 ? Move::left : Move::right;
  Move second = step_of(diagonal).y < 0 ? Move::up : Move::down;
  if (!across_first) std::swap(first, second);
  return maze.can_move(from, first) && maze.can_move(maze.neighbour(from, first), second);
}

bool is_allowed(const Maze& maze, Cell from, Move move, const Movement& movement) {
  if (!is_diagonal(move)) return maze.can_move(from, move);
  if (index_of(move) >= movement.count()) return false;
  if (movement.diagonal == Diagonal::squeeze) return maze.is_open(maze.neighbour(from, move));
  const bool across = has_way_round(maze, from, move, true);
  const bool along = has_way_round(maze, from, move, false);
  return movement.diagonal == Diagonal::clear ? across && along : across || along;
}

std::optional<double> plain_search(const Maze& maze, const Query& query, const Movement& movement) {
  if (!maze.has_costs()) return search_without_costs(maze, query, movement);
  const std::vector<double> costs =
      least_costs(maze, {&query.start, 1}, false, movement, goal_flags(maze, query));
  double cost = no_way;
  for (const Point goal : query.goals) cost = std::min(cost, costs[maze.cell(goal)]);
  return cost < no_way ? std::optional(cost) : std::nullopt;
}

std::vector<double> costs_from(const Maze& maze, Point start, const Movement& movement) {
  return least_costs(maze, {&start, 1}, false, movement);
}

std::vector<double> costs_to(const Maze& maze, std::span<const Point> goals,
                             const Movement& movement) {
  return least_costs(maze, goals, true, movement);
}

unsigned cheapest_moves(const Maze& maze, Cell from, std::span<const double> costs_to_go,
                        const Movement& movement, double tolerance) {
  const double most = costs_to_go[from] * (1 + tolerance);
  unsigned moves = 0;
  for (unsigned i = 0; i < movement.count() && most < no_way; ++i) {
    const auto move = static_cast<Move>(i);
    if (maze.cost(from, move, movement) + costs_to_go[maze.neighbour(from, move)] <= most &&
        is_allowed(maze, from, move, movement))
      moves |= bit_of(move);
  }
  return moves;
}

// Between cells that cost nothing, the way back is as cheap as the way on, and is no other path.
bool has_one_cheapest_path(const Maze& maze, const Query& query) {
  const std::vector<double> costs = costs_to(maze, query.goals, Moves::four);
  const std::vector<bool> is_goal = goal_flags(maze, query);
  unsigned back = 0;
  for (Cell at = maze.cell(query.start); !is_goal[at];) {
    const unsigned onward = cheapest_moves(maze, at, costs, Moves::four) & ~back;
    if (!std::has_single_bit(onward)) return false;
    const auto move = static_cast<Move>(std::countr_zero(onward));
    back = bit_of(opposite(move));
    at = maze.neighbour(at, move);
  }
  return true;
}

}  // namespace mazemill
