// Chooses the order of the nodes, and finds the shortcuts that each one needs.
#include "solvers/contraction.hpp"

#include <algorithm>
#include <utility>

#include "solvers/node_queue.hpp"

namespace mazemill::solvers {
namespace {

constexpr int most_settled_by_a_witness = 40;
constexpr std::size_t most_neighbours = 256;  // a node with more stays in the core

// In arcs looked at, of which a second has about 70 million. Scattered obstacles use it all up.
std::uint64_t most_work_for(Size size) {
  return std::min(1500 * size.cells(), 80'000'000 + 100 * size.cells());
}

using Graph = std::vector<std::vector<Arc>>;

// Finds the pairs of a node's neighbours that have no other way as short as the one through it. A
// search that is cut short only adds a shortcut that was not needed.
class Witnesses {
 public:
  explicit Witnesses(const Graph& graph) : graph_(graph), costs_(graph.size(), unreached) {}

  // Each as two of the node's arcs.
  const std::vector<std::pair<Arc, Arc>>& pairs_that_need(Node node) {
    pairs_.clear();
    for (std::span<const Arc> rest = graph_[node]; rest.size() > 1;) {
      const Arc from = rest.front();
      rest = rest.subspan(1);
      wanted_.assign(rest.begin(), rest.end());
      search(node, from);
      for (const Arc& to : wanted_) pairs_.emplace_back(from, to);
    }
    return pairs_;
  }

  std::uint64_t work = 0;

 private:
  // Leaves in `wanted_` the neighbours to which it finds no other way as short.
  void search(Node avoided, const Arc& from) {
    costs_[avoided] = costs_[from.to] = 0;
    reached_ = {avoided, from.to};
    queue_.clear();
    queue_.push(0, from.to);
    // The arcs are in order of cost, so the last one that is wanted bounds the search.
    for (int settled = 0; !wanted_.empty() && settled < most_settled_by_a_witness; ++settled) {
      const Cost bound = from.cost + wanted_.back().cost;
      if (queue_.least_key() >= bound) break;
      const auto [cost, node] = queue_.pop();
      if (cost > costs_[node]) continue;
      for (const Arc& arc : graph_[node]) {
        ++work;
        if (cost + arc.cost > bound) break;
        if (cost + arc.cost >= costs_[arc.to]) continue;
        costs_[arc.to] = cost + arc.cost;
        reached_.push_back(arc.to);
        queue_.push(cost + arc.cost, arc.to);
      }
      work += wanted_.size();
      std::erase_if(wanted_, [&](const Arc& to) { return costs_[to.to] <= from.cost + to.cost; });
    }
    for (const Node node : reached_) costs_[node] = unreached;
  }

  const Graph& graph_;
  std::vector<Cost> costs_;
  std::vector<Node> reached_;
  NodeQueue queue_;
  std::vector<Arc> wanted_;
  std::vector<std::pair<Arc, Arc>> pairs_;
};

// Keeps the arcs in order of cost, with only the cheapest to each node.
void add_arc(std::vector<Arc>& arcs, const Arc& arc) {
  const auto old = std::ranges::find(arcs, arc.to, &Arc::to);
  if (old != arcs.end()) {
    if (old->cost <= arc.cost) return;
    arcs.erase(old);
  }
  arcs.insert(std::ranges::upper_bound(arcs, arc.cost, {}, &Arc::cost), arc);
}

Graph graph_of(const Subgoals& subgoals) {
  Graph graph(subgoals.points().size());
  for (Node node = 0; node < graph.size(); ++node) {
    subgoals.for_each_in_sight(subgoals.points()[node], [&](Node other, Cost cost) {
      graph[node].push_back({cost, other, straight_link});
    });
    std::ranges::sort(graph[node], {}, [](const Arc& arc) { return std::pair(arc.cost, arc.to); });
  }
  return graph;
}

// A node that has been taken out keeps the arcs that it had then.
void contract(Graph& graph, std::uint64_t most_work, Hierarchy& hierarchy) {
  Witnesses witnesses(graph);
  std::vector<Cost> depths(graph.size());
  // First go the nodes that add few arcs for those they remove, and have few below them.
  const auto priority = [&](Node node, std::size_t added) {
    return 500 * depths[node] + 1000 * added / std::max<std::size_t>(graph[node].size(), 1);
  };
  NodeQueue queue;
  for (Node node = 0; node < graph.size(); ++node) queue.push(graph[node].size(), node);

  // A priority is brought up to date only when its node comes first.
  while (queue.size() > 0 && witnesses.work < most_work) {
    const Node node = queue.pop().node;
    if (graph[node].size() > most_neighbours) continue;
    const auto& pairs = witnesses.pairs_that_need(node);
    if (const Cost now = priority(node, pairs.size()); now > queue.least_key()) {
      queue.push(now, node);
      continue;
    }
    hierarchy.is_in_core[node] = false;
    for (const Arc& arc : graph[node]) {
      std::erase_if(graph[arc.to], [&](const Arc& back) { return back.to == node; });
      depths[arc.to] = std::max(depths[arc.to], depths[node] + 1);
    }
    for (auto [lesser, greater] : pairs) {
      if (lesser.to > greater.to) std::swap(lesser, greater);
      const auto link = static_cast<Link>(hierarchy.shortcuts.size());
      hierarchy.shortcuts.push_back({node, lesser.link, greater.link});
      add_arc(graph[lesser.to], {lesser.cost + greater.cost, greater.to, link});
      add_arc(graph[greater.to], {lesser.cost + greater.cost, lesser.to, link});
    }
  }
}

}  // namespace

Hierarchy::Hierarchy(const Maze& maze)
    : subgoals(maze), is_in_core(subgoals.points().size(), true) {
  Graph graph = graph_of(subgoals);
  contract(graph, most_work_for(maze.size()), *this);
  first_arcs.reserve(graph.size() + 1);
  first_arcs.push_back(0);
  for (const std::vector<Arc>& own : graph) first_arcs.push_back(first_arcs.back() + own.size());
  arcs.reserve(first_arcs.back());
  for (const std::vector<Arc>& own : graph) arcs.insert(arcs.end(), own.begin(), own.end());
}

}  // namespace mazemill::solvers
