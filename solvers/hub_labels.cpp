// Makes the labels by pruned searches down the hierarchy (Akiba, Iwata and Yoshida 2013), and reads
// them.
#include "solvers/hub_labels.hpp"

#include <limits>

#include "solvers/node_queue.hpp"

namespace mazemill::solvers {
namespace {

constexpr std::size_t most_places = std::numeric_limits<std::uint16_t>::max();

// An arc, seen from the node that it leads to.
struct ArcDown {
  Cost cost;
  Node to;
  std::uint32_t place;  // among that node's arcs
};

std::vector<std::vector<ArcDown>> arcs_down(const Hierarchy& graph) {
  std::vector<std::vector<ArcDown>> down(graph.nodes());
  for (Node node = 0; node < graph.nodes(); ++node) {
    for (std::uint32_t place = 0; const Arc& arc : graph.arcs_of(node))
      down[arc.to].push_back({arc.cost, node, place++});
  }
  return down;
}

std::vector<Node> by_rank(const Hierarchy& graph) {
  std::vector<Node> nodes;
  for (Node node = 0; node < graph.nodes(); ++node) {
    if (graph.is_in_core[node]) nodes.push_back(node);
  }
  nodes.insert(nodes.end(), graph.taken_out.rbegin(), graph.taken_out.rend());
  return nodes;
}

}  // namespace

std::optional<HubLabels> hub_labels_of(const Hierarchy& graph, std::uint64_t most_entries) {
  const auto down = arcs_down(graph);
  HubLabels labels(graph.nodes());
  std::vector<Cost> from_hub(graph.nodes(),
                             unreached / 2);  // to the hubs of its own label, by rank
  std::vector<HubEntry> offers(graph.nodes(), {unreached, no_node, 0, 0});
  NodeQueue queue;
  for (std::uint32_t rank = 0; const Node hub : by_rank(graph)) {
    for (const HubEntry& entry : labels[hub]) from_hub[entry.hub] = entry.cost;
    offers[hub] = {0, rank, 0, 0};
    for (queue.push(0, hub); queue.size() > 0;) {
      const auto [cost, node] = queue.pop();
      const auto does_as_well = [&, cost = cost](const HubEntry& entry) {
        return from_hub[entry.hub] + entry.cost <= cost;
      };
      if (cost > offers[node].cost || std::ranges::any_of(labels[node], does_as_well)) continue;
      const std::size_t place = labels[node].size();
      if (most_entries-- == 0 || std::max(place, graph.arcs_of(node).size()) > most_places)
        return std::nullopt;
      labels[node].push_back(offers[node]);
      for (const ArcDown& arc : down[node]) {
        if (offers[arc.to].hub == rank && offers[arc.to].cost <= cost + arc.cost) continue;
        offers[arc.to] = {cost + arc.cost, rank, static_cast<std::uint16_t>(arc.place),
                          static_cast<std::uint16_t>(place)};
        queue.push(cost + arc.cost, arc.to);
      }
    }
    for (const HubEntry& entry : labels[hub]) from_hub[entry.hub] = unreached / 2;
    ++rank;
  }
  return labels;
}

void HubLookup::read(std::size_t side, const Exit& exit) {
  if (exit.least >= best_) return;
  read_[side].push_back(exit);
  std::array<Cost, 2>* by_hub = by_hub_.data();
  const Cost to_exit = exit.cost;
  Cost best = best_;
  std::uint32_t hub = hub_;
  for (const HubEntry& entry : labels_[exit.node]) {
    std::array<Cost, 2>& known = by_hub[entry.hub];
    const Cost cost = to_exit + entry.cost;
    const Cost total = cost + known[1 - side];
    known[side] = std::min(known[side], cost);
    hub = total < best ? entry.hub : hub;
    best = std::min(best, total);
  }
  best_ = best;
  hub_ = hub;
}

Point HubLookup::climb(std::size_t side) {
  steps_.clear();
  for (const Exit& exit : read_[side]) {
    const std::vector<HubEntry>& label = labels_[exit.node];
    const auto found = std::ranges::lower_bound(label, hub_, {}, &HubEntry::hub);
    if (found == label.end() || found->hub != hub_ || exit.cost + found->cost != to_hub_[side])
      continue;
    Node node = exit.node;
    for (const HubEntry* entry = &*found; entry->cost > 0; entry = &labels_[node][entry->next]) {
      steps_.push_back({node, &graph_.arcs_of(node)[entry->arc]});
      node = steps_.back().arc->to;
    }
    return graph_.point_of(exit.node);
  }
  return {};
}

void HubLookup::spell(const Ends& ends, std::vector<Move>& path) {
  Line(ends.start, climb(0)).spell(path);
  for (const auto [from, arc] : steps_) graph_.unpack(arc->link, from, arc->to, path);
  const Point last = climb(1);
  std::ranges::reverse(steps_);
  for (const auto [from, arc] : steps_) graph_.unpack(arc->link, arc->to, from, path);
  Line(last, ends.goal).spell_straights_first(path);
}

}  // namespace mazemill::solvers
