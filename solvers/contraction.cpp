// Chooses the order of the nodes, and finds the shortcuts that each one needs.
#include "solvers/contraction.hpp"

#include <algorithm>
#include <utility>

#include "solvers/node_queue.hpp"

namespace mazemill::solvers {
namespace {

constexpr int most_settled_by_a_witness = 40;
constexpr std::size_t most_neighbours = 256;  // a node with more stays in the core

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
  std::vector<Arc> arcs;  // so that each node's take no more room than they need
  for (Node node = 0; node < graph.size(); ++node, arcs.clear()) {
    subgoals.for_each_in_sight(subgoals.points()[node], [&](Node other, Cost cost) {
      arcs.push_back({cost, other, straight_link});
    });
    std::ranges::sort(arcs, {}, [](const Arc& arc) { return std::pair(arc.cost, arc.to); });
    graph[node] = arcs;
  }
  return graph;
}

}  // namespace

// A node that has been taken out keeps the arcs that it had then.
bool Hierarchy::contract(Graph& graph, std::uint64_t most_work) {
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
    is_in_core[node] = false;
    taken_out.push_back(node);
    for (const Arc& arc : graph[node]) {
      std::erase_if(graph[arc.to], [&](const Arc& back) { return back.to == node; });
      depths[arc.to] = std::max(depths[arc.to], depths[node] + 1);
    }
    for (auto [lesser, greater] : pairs) {
      if (lesser.to > greater.to) std::swap(lesser, greater);
      const auto link = static_cast<Link>(shortcuts_.size());
      shortcuts_.push_back({node, lesser.link, greater.link});
      add_arc(graph[lesser.to], {lesser.cost + greater.cost, greater.to, link});
      add_arc(graph[greater.to], {lesser.cost + greater.cost, lesser.to, link});
    }
  }
  return queue.size() == 0;
}

// Copying a run of moves is far quicker than unpacking it. A longer shortcut is a few such copies.
void Hierarchy::spell_shortcuts(std::uint64_t most_moves) {
  constexpr Cost dearest = 256 * straight_cost;
  spellings_.resize(shortcuts_.size());
  std::vector<Move> moves;
  for (const Node node : taken_out) {
    for (const Arc& arc : arcs_of(node)) {
      if (arc.link == straight_link || arc.cost > dearest) continue;
      const auto [lesser, greater] = std::minmax(node, arc.to);
      moves.clear();
      unpack(arc.link, lesser, greater, moves);
      unpack(arc.link, greater, lesser, moves);
      if (spelt_.size() + moves.size() > most_moves) return;
      spellings_[arc.link] = {static_cast<std::uint32_t>(spelt_.size()),
                              static_cast<std::uint32_t>(moves.size() / 2)};
      spelt_.insert(spelt_.end(), moves.begin(), moves.end());
    }
  }
}

void Hierarchy::unpack(Link link, Node from, Node to, std::vector<Move>& path) const {
  if (link == straight_link) return Line(point_of(from), point_of(to)).spell(path);
  if (link < spellings_.size() && spellings_[link].length > 0) {
    const auto [first, length] = spellings_[link];
    const Move* moves = &spelt_[from < to ? first : first + length];
    path.insert(path.end(), moves, moves + length);
    return;
  }
  const auto [middle, to_lesser, to_greater] = shortcuts_[link];
  unpack(from < to ? to_lesser : to_greater, from, middle, path);
  unpack(from < to ? to_greater : to_lesser, middle, to, path);
}

Hierarchy::Hierarchy(const Maze& maze, std::uint64_t most_work)
    : subgoals(maze), is_in_core(nodes(), true) {
  Graph graph = graph_of(subgoals);
  const bool is_finished = most_work > 0 && contract(graph, most_work);
  first_arcs_.reserve(graph.size() + 1);
  first_arcs_.push_back(0);
  for (const std::vector<Arc>& own : graph) first_arcs_.push_back(first_arcs_.back() + own.size());
  arcs_.reserve(first_arcs_.back());
  for (const std::vector<Arc>& own : graph) arcs_.insert(arcs_.end(), own.begin(), own.end());
  graph = Graph();
  // Where there is a large core, a search takes far longer than its unpacking.
  constexpr std::uint64_t most_moves_a_cell = 16;
  if (is_finished)
    spell_shortcuts(
        std::min<std::uint64_t>(most_moves_a_cell * maze.size().cells(), ~std::uint32_t{0}));
}

}  // namespace mazemill::solvers
