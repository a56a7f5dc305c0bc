// A contraction hierarchy (Geisberger, Sanders, Schultes and Delling 2008) over a maze's subgoals.
// Nodes are taken out one by one, and shortcuts keep the distances between those that are left. So
// every shortest path goes only up the order and then only down it.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "solvers/subgoals.hpp"

namespace mazemill::solvers {

using Link = std::uint32_t;
/// Stands for the straight way between two nodes, which is no shortcut.
inline constexpr Link straight_link = ~Link{0};

struct Arc {
  Cost cost;
  Node to;
  Link link;
};

/// Two links that meet at a node which was taken out.
struct Shortcut {
  Node middle;
  Link to_lesser;  ///< of its two ends, by number
  Link to_greater;
};

/// In arcs looked at, of which a second has about 70 million. Scattered obstacles use it all up.
inline std::uint64_t most_work_for(Size size) {
  return std::min(1500 * size.cells(), 80'000'000 + 100 * size.cells());
}

/// Where the graph is too dense to be worth finishing, the nodes that are left are its core. With
/// no work allowed, that is all of them.
class Hierarchy {
 public:
  Hierarchy(const Maze& maze, std::uint64_t most_work);

  Point point_of(Node node) const { return subgoals.points()[node]; }
  std::size_t nodes() const { return subgoals.points().size(); }

  /// Appends the moves of a link.
  void unpack(Link link, Node from, Node to, std::vector<Move>& path) const;

  /// To later nodes; in the core, to all its neighbours there.
  std::span<const Arc> arcs_of(Node node) const {
    return {arcs_.data() + first_arcs_[node], arcs_.data() + first_arcs_[node + 1]};
  }

  Subgoals subgoals;
  std::vector<bool> is_in_core;
  std::vector<Node> taken_out;  ///< in order

 private:
  // A shortcut's moves from its lesser end, which those from its greater end follow.
  struct Spelling {
    std::uint32_t first = 0;
    std::uint32_t length = 0;  // if it is spelt
  };

  /// Returns whether the work sufficed.
  bool contract(std::vector<std::vector<Arc>>& graph, std::uint64_t most_work);
  void spell_shortcuts(std::uint64_t most_moves);

  std::vector<Arc> arcs_;
  std::vector<std::size_t> first_arcs_;
  std::vector<Shortcut> shortcuts_;
  std::vector<Spelling> spellings_;
  std::vector<Move> spelt_;
};

}  // namespace mazemill::solvers
