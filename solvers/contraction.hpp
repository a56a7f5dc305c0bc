// A contraction hierarchy (Geisberger, Sanders, Schultes and Delling 2008) over a maze's subgoals.
// Nodes are taken out one by one, and shortcuts keep the distances between those that are left. So
// every shortest path goes only up the order and then only down it.
#pragma once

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

/// Where the graph is too dense to be worth finishing, the nodes that are left are its core.
struct Hierarchy {
  explicit Hierarchy(const Maze& maze);

  /// To later nodes; in the core, to all its neighbours there.
  std::span<const Arc> arcs_of(Node node) const {
    return {arcs.data() + first_arcs[node], arcs.data() + first_arcs[node + 1]};
  }

  Subgoals subgoals;
  std::vector<Arc> arcs;
  std::vector<std::size_t> first_arcs;
  std::vector<Shortcut> shortcuts;
  std::vector<bool> is_in_core;
};

}  // namespace mazemill::solvers
