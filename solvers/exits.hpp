// A cell's exits are the subgoals where jump point search would first turn. Any shortest path from
// the cell is as long as a straight way, or as a path that begins with a straight way to an exit.
#pragma once

#include <array>
#include <vector>

#include "solvers/subgoals.hpp"

namespace mazemill::solvers {

/// Each run of diagonal moves has one list, of the jump points that its cells see to either side.
/// A cell's exits are the tails of its four lists, so the space is linear however open the map is.
class Exits {
 public:
  Exits(const Maze& maze, const Subgoals& subgoals);

  /// A query waits mostly for memory, so it asks early: for a cell's place, and later for its
  /// lists.
  void prefetch_place(Cell cell) const { __builtin_prefetch(&firsts_[cell]); }
  void prefetch_lists(Cell cell) const {
    for (const std::uint32_t first : firsts_[cell]) __builtin_prefetch(&lists_[first]);
  }

  void for_each(Cell cell, auto visit) const {
    for (const std::uint32_t first : firsts_[cell]) {
      for (const Node* exit = &lists_[first]; *exit != no_node; ++exit) visit(*exit);
    }
  }

 private:
  std::vector<std::array<std::uint32_t, 4>> firsts_;
  std::vector<Node> lists_{no_node};  // each ends with no node
};

}  // namespace mazemill::solvers
