// Simple subgoal graphs (Uras, Koenig and Hernandez 2013). Subgoals are the cells where a shortest
// path may have to turn. Two cells see each other if every straight way between them is open and
// passes no other subgoal, and any shortest path is as long as a chain of such ways.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>
#include <vector>

#include "solvers/cost.hpp"
#include "solvers/jumps.hpp"
#include "solvers/move_table.hpp"

namespace mazemill::solvers {

using Node = std::uint32_t;
inline constexpr Node no_node = std::numeric_limits<Node>::max();

/// A straight way: so many diagonals, and then so many straight moves.
struct Line {
  Move diagonal;
  Move straight;
  int diagonals;
  int straights;

  Line(Point from, Point to) {
    const int across = std::abs(to.x - from.x);
    const int along = std::abs(to.y - from.y);
    const unsigned is_rightward = to.x > from.x ? 1 : 0;
    const unsigned is_downward = to.y > from.y ? 1 : 0;
    static constexpr std::array by_heading{Move::up_left, Move::up_right, Move::down_left,
                                           Move::down_right};
    diagonal = by_heading[is_rightward + 2 * is_downward];
    straight = static_cast<Move>(across > along ? 2 * is_rightward : 1 + 2 * is_downward);
    diagonals = std::min(across, along);
    straights = std::abs(across - along);
  }

  Cost cost() const { return diagonals * diagonal_cost + straights * straight_cost; }
  void spell(std::vector<Move>& path) const {
    path.insert(path.end(), diagonals, diagonal);
    path.insert(path.end(), straights, straight);
  }
  /// Over the cells of the straight way that leads back from its end.
  void spell_straights_first(std::vector<Move>& path) const {
    path.insert(path.end(), straights, straight);
    path.insert(path.end(), diagonals, diagonal);
  }
};

class Subgoals {
 public:
  /// The maze must outlive them.
  explicit Subgoals(const Maze& maze);

  const std::vector<Point>& points() const { return points_; }
  Node node_at(Cell cell) const { return nodes_[cell]; }
  const MoveTable& moves() const { return moves_; }

  /// Whether the straight way is open. Each of its two runs is measured from its own end.
  bool is_straight(Point from, Point to) const {
    const Line line(from, to);
    return can_run(maze_.cell(from), line.diagonal, line.diagonals) &&
           can_run(maze_.cell(to), opposite(line.straight), line.straights);
  }
  void prefetch(Cell cell) const { __builtin_prefetch(&runs_[cell]); }

  /// Calls `visit(node, cost)` for each subgoal that is seen from the point. A diagonal is followed
  /// no farther than a point that `looks_for_itself`.
  template <class Visit>
  void for_each_in_sight(Point from, Visit visit, auto looks_for_itself) const {
    const Cell origin = maze_.cell(from);
    std::array<int, 4> clear{};
    for (const Move move : straight_moves)
      clear[index_of(move)] = look(from, origin, move, std::numeric_limits<int>::max(), 0, visit);
    for (const Move first : straight_moves) {
      const Move diagonal = diagonal_after(first);
      const Move second = second_half(diagonal);
      // No look goes farther than the one before it: what lies beyond is reached past a subgoal.
      std::array limits{clear[index_of(first)], clear[index_of(second)]};
      Point at = from;
      Cell cell = origin;
      for (Cost cost = diagonal_cost; (moves_[cell] & bit_of(diagonal)) != 0;
           cost += diagonal_cost) {
        at = at + step_of(diagonal);
        cell += maze_.offset(diagonal);
        if (is_subgoal(cell)) {
          visit(nodes_[cell], cost);
          break;
        }
        if (looks_for_itself(at)) break;
        limits = {look(at, cell, first, limits[0], cost, visit),
                  look(at, cell, second, limits[1], cost, visit)};
      }
    }
  }
  void for_each_in_sight(Point from, auto visit) const {
    for_each_in_sight(from, visit, [](Point) { return false; });
  }

 private:
  static constexpr int longest_run = std::numeric_limits<std::uint8_t>::max();

  void measure_runs();
  bool can_run(Cell at, Move move, int steps) const {
    for (; steps > longest_run && runs_[at][index_of(move)] == longest_run; steps -= longest_run)
      at += longest_run * maze_.offset(move);
    return steps <= runs_[at][index_of(move)];
  }

  // It has a forced turn after a move by which it can be entered.
  bool is_subgoal(Cell cell) const {
    const unsigned sides = moves_[cell] & Maze::side_bits;
    return (forcing_moves[moves_[cell]] & ((sides >> 2) | (sides << 2))) != 0;
  }

  // Returns how many cells of the run, up to the limit, come before any subgoal.
  template <class Visit>
  int look(Point from, Cell cell, Move move, int limit, Cost cost, Visit& visit) const {
    if (limit == 0 || (moves_[cell] & bit_of(move)) == 0) return 0;
    const int steps = stops_.steps_to_next(from, move);
    if (steps > limit) return limit;
    const Cell stop = cell + steps * maze_.offset(move);
    if (!is_subgoal(stop)) return steps;
    visit(nodes_[stop], cost + steps * straight_cost);
    return steps - 1;
  }

  const Maze& maze_;
  MoveTable moves_;
  Stops stops_;
  std::vector<std::array<std::uint8_t, 8>> runs_;  // how often each move can be made in a row
  std::vector<Node> nodes_;
  std::vector<Point> points_;
};

}  // namespace mazemill::solvers
