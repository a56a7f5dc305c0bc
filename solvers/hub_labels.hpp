// Hub labels (Abraham, Delling, Goldberg and Werneck 2012). Each node knows its distance to a few
// hubs, and any two nodes share a hub on a shortest path between them. So a query is no search.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "solvers/exit_search.hpp"

namespace mazemill::solvers {

struct HubEntry {
  Cost cost;
  std::uint32_t hub;   ///< its rank, from 0 for the node that is taken out last
  std::uint16_t arc;   ///< which of the node's arcs leads toward the hub
  std::uint16_t next;  ///< the hub's place in the label of the node that it leads to
};

/// By node, each in order of rank.
using HubLabels = std::vector<std::vector<HubEntry>>;

/// Empty if they would have more entries.
std::optional<HubLabels> hub_labels_of(const Hierarchy& graph, std::uint64_t most_entries);

class HubLookup {
 public:
  using Table = HubLabels;

  HubLookup(const Hierarchy& graph, const HubLabels& labels)
      : graph_(graph), labels_(labels), by_hub_(graph.nodes(), {far, far}) {}

  // The likeliest exit of each end goes first, since a good path rules most of the others out.
  bool find(Ends& ends, Cost bound, auto expand) {
    const std::array sides{&ends.of_start, &ends.of_goal};
    if (ends.of_start.empty() || ends.of_goal.empty()) return false;
    best_ = std::min(bound, far);
    hub_ = no_node;
    for (const std::size_t side : {0, 1}) {
      std::iter_swap(sides[side]->begin(),
                     std::ranges::min_element(*sides[side], {}, &Exit::least));
      read_[side].clear();
      for (const Exit& exit : *sides[side]) __builtin_prefetch(labels_[exit.node].data());
    }
    for (const std::size_t side : {0, 1}) read(side, sides[side]->front());
    for (const std::size_t side : {0, 1}) {
      for (const Exit& exit : std::span(*sides[side]).subspan(1)) read(side, exit);
    }
    if (hub_ != no_node) to_hub_ = by_hub_[hub_];
    for (const std::vector<Exit>& side : read_) {
      for (const Exit& exit : side) {
        expand(exit.node);
        for (const HubEntry& entry : labels_[exit.node]) by_hub_[entry.hub] = {far, far};
      }
    }
    return hub_ != no_node;
  }

  void spell(const Ends& ends, std::vector<Move>& path);

 private:
  static constexpr Cost far = unreached / 4;  // so that two can be added

  struct Step {
    Node from;
    const Arc* arc;
  };

  void read(std::size_t side, const Exit& exit);
  /// Lists the steps from an end's exit to the hub, and returns the exit's point.
  Point climb(std::size_t side);

  const Hierarchy& graph_;
  const HubLabels& labels_;
  std::vector<std::array<Cost, 2>> by_hub_;  // the least cost from each end
  std::array<std::vector<Exit>, 2> read_;
  Cost best_ = far;
  std::uint32_t hub_ = no_node;
  std::array<Cost, 2> to_hub_{};
  std::vector<Step> steps_;
};

}  // namespace mazemill::solvers
