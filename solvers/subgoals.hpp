// Simple subgoal graphs (Uras, Koenig and Hernandez 2013). Subgoals are the cells where a shortest
// path may have to turn. Two cells see each other if every straight way between them is open and
// passes no other subgoal, and any shortest path is as long as a chain of such ways.
#pragma once

#include <array>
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

  Line(Point from, Point to);
  Cost cost() const { return diagonals * diagonal_cost + straights * straight_cost; }
};

class Subgoals {
 public:
  /// The maze must outlive them.
  explicit Subgoals(const Maze& maze);

  const std::vector<Point>& points() const { return points_; }
  Node node_at(Cell cell) const { return nodes_[cell]; }
  bool is_open(Point from, const Line& line) const;

  /// Calls `visit(node, cost)` for each subgoal that is seen from the point.
  template <class Visit>
  void for_each_in_sight(Point from, Visit visit) const {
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
        limits = {look(at, cell, first, limits[0], cost, visit),
                  look(at, cell, second, limits[1], cost, visit)};
      }
    }
  }

 private:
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
  std::vector<Node> nodes_;
  std::vector<Point> points_;
};

}  // namespace mazemill::solvers
