// Boost.Graph's searches and spanning tree, set up to be as fast as they can.
#include <algorithm>
#include <boost/graph/astar_search.hpp>
#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/depth_first_search.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>
#include <boost/graph/dijkstra_shortest_paths_no_color_map.hpp>
#include <boost/graph/random_spanning_tree.hpp>
#include <boost/random/mersenne_twister.hpp>
#include <limits>
#include <numbers>

#include "bench/peers.hpp"

namespace mazemill::bench {
namespace {

using Vertex = std::uint32_t;
using Csr =
    boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                       boost::no_property, Vertex, Vertex>;
using Edge = Csr::edge_descriptor;

// A byte a vertex, where Boost's own colours take four.
enum class Colour : std::uint8_t { white, gray, black };

// A flat queue that says it is empty once the goal is found, which ends the search.
struct Queue {
  using value_type = Vertex;
  Vertex* head;
  Vertex* tail;
  Vertex goal;
  bool found = false;

  void push(Vertex vertex) {
    *tail++ = vertex;
    found |= vertex == goal;
  }
  void pop() { ++head; }
  Vertex& top() const { return *head; }
  bool empty() const { return found || head == tail; }
};

template <class Base>
struct Parents : Base {
  Vertex* parents;
  void tree_edge(Edge edge, const Csr& graph) const {
    parents[target(edge, graph)] = source(edge, graph);
  }
};

struct GoalReached {};

// Boost's A* can be stopped only by an exception: one for each query.
struct AStarVisitor : boost::default_astar_visitor {
  std::vector<Vertex>* touched;
  Vertex goal;

  void discover_vertex(Vertex vertex, const Csr& /*graph*/) const { touched->push_back(vertex); }
  void examine_vertex(Vertex vertex, const Csr& /*graph*/) const {
    if (vertex == goal) throw GoalReached{};
  }
};

struct DijkstraVisitor : boost::default_dijkstra_visitor {
  Vertex goal;

  void examine_vertex(Vertex vertex, const Csr& /*graph*/) const {
    if (vertex == goal) throw GoalReached{};
  }
};

}  // namespace
}  // namespace mazemill::bench

template <>
struct boost::color_traits<mazemill::bench::Colour> {
  using Colour = mazemill::bench::Colour;
  static Colour white() { return Colour::white; }
  static Colour gray() { return Colour::gray; }
  static Colour black() { return Colour::black; }
};

namespace mazemill::bench {

struct Graph::Rows {
  Csr csr;
  std::vector<double> weights;
  std::vector<std::uint8_t> whole_weights;
};

Graph::Graph(const Maze& maze, Moves moves) : rows(std::make_unique<Rows>()) {
  std::vector<std::pair<Vertex, Vertex>> edges;
  Vertex from = 0;
  maze.for_each_cell([&](Cell cell) {
    for (unsigned i = 0; i < static_cast<unsigned>(moves); ++i) {
      const auto move = static_cast<Move>(i);
      if (!maze.can_move(cell, move)) continue;
      edges.emplace_back(from, from + step_of(move).y * maze.width() + step_of(move).x);
      if (maze.has_costs())
        rows->whole_weights.push_back(maze.whole_costs()[maze.neighbour(cell, move)]);
      if (moves == Moves::eight)
        rows->weights.push_back(is_diagonal(move) ? std::numbers::sqrt2 : 1);
    }
    ++from;
  });
  rows->csr = Csr(boost::edges_are_sorted, edges.begin(), edges.end(), from);
}
Graph::Graph(Graph&&) noexcept = default;
Graph& Graph::operator=(Graph&&) noexcept = default;
Graph::~Graph() = default;

struct BoostPeer::Buffers {
  static constexpr double far = std::numeric_limits<double>::max();

  Size size;
  std::vector<Colour> colours = std::vector<Colour>(size.cells());
  std::vector<Vertex> parents = std::vector<Vertex>(size.cells());
  std::vector<Vertex> queue = parents;
  std::vector<double> costs = std::vector<double>(size.cells(), far);
  std::vector<double> ranks = costs;
  std::vector<std::uint32_t> whole_costs = parents;
  std::vector<Vertex> touched = {};
  std::vector<Vertex> path = {};
  boost::random::mt19937 random{};

  auto colour_map() {
    return boost::make_iterator_property_map(colours.data(),
                                             boost::typed_identity_property_map<Vertex>());
  }
  Vertex vertex(Point p) const { return p.y * size.width + p.x; }

  std::size_t trace(const Query& query) {
    path.clear();
    const Vertex start = vertex(query.start);
    for (Vertex at = vertex(query.goals[0]); at != start; at = parents[at]) path.push_back(at);
    std::ranges::reverse(path);
    return path.size();
  }
};

BoostPeer::BoostPeer(Size size) : buffers_(std::make_unique<Buffers>(Buffers{size})) {}
BoostPeer::~BoostPeer() = default;

std::size_t BoostPeer::breadth_first(const Graph& graph, const Query& query) {
  Buffers& b = *buffers_;
  std::ranges::fill(b.colours, Colour::white);
  Queue queue{b.queue.data(), b.queue.data(), b.vertex(query.goals[0])};
  boost::breadth_first_visit(graph.rows->csr, b.vertex(query.start), queue,
                             Parents<boost::default_bfs_visitor>{{}, b.parents.data()},
                             b.colour_map());
  return b.trace(query);
}

std::size_t BoostPeer::depth_first(const Graph& graph, const Query& query) {
  Buffers& b = *buffers_;
  std::ranges::fill(b.colours, Colour::white);
  const auto is_done = [goal = b.vertex(query.goals[0]), found = false](
                           Vertex vertex, const Csr&) mutable { return found |= vertex == goal; };
  boost::depth_first_visit(graph.rows->csr, b.vertex(query.start),
                           Parents<boost::default_dfs_visitor>{{}, b.parents.data()},
                           b.colour_map(), is_done);
  return b.trace(query);
}

double BoostPeer::astar(const Graph& graph, const Query& query) {
  Buffers& b = *buffers_;
  const Csr& csr = graph.rows->csr;
  const auto octile = [goal = query.goals[0],
                       width = static_cast<Vertex>(b.size.width)](Vertex vertex) {
    const int across = std::abs(static_cast<int>(vertex % width) - goal.x);
    const int along = std::abs(static_cast<int>(vertex / width) - goal.y);
    return std::max(across, along) + (std::numbers::sqrt2 - 1) * std::min(across, along);
  };
  const Vertex start = b.vertex(query.start);
  const Vertex goal = b.vertex(query.goals[0]);
  b.costs[start] = 0;
  b.ranks[start] = octile(start);
  double cost = 0;
  try {
    // Without the margin, rounding makes it open closed vertices again and again.
    const auto is_less = [](double a, double other) { return a + 1e-9 < other; };
    boost::astar_search_no_init(
        csr, start, octile, AStarVisitor{{}, &b.touched, goal}, b.parents.data(), b.ranks.data(),
        b.costs.data(),
        boost::make_iterator_property_map(graph.rows->weights.data(), get(boost::edge_index, csr)),
        b.colour_map(), get(boost::vertex_index, csr), is_less, std::plus<>(), Buffers::far, 0.0);
  } catch (const GoalReached&) {
    b.trace(query);
    cost = b.costs[goal];
  }
  for (const Vertex vertex : b.touched) {
    b.colours[vertex] = Colour::white;
    b.costs[vertex] = Buffers::far;
  }
  b.touched.clear();
  return cost;
}

std::uint32_t BoostPeer::dijkstra(const Graph& graph, const Query& query, bool has_colours) {
  constexpr std::uint32_t far = std::numeric_limits<std::uint32_t>::max();
  Buffers& b = *buffers_;
  const Csr& csr = graph.rows->csr;
  const Vertex start = b.vertex(query.start);
  const DijkstraVisitor visitor{{}, b.vertex(query.goals[0])};
  const auto weights = boost::make_iterator_property_map(graph.rows->whole_weights.data(),
                                                         get(boost::edge_index, csr));
  const auto costs =
      boost::make_iterator_property_map(b.whole_costs.data(), get(boost::vertex_index, csr));
  std::ranges::fill(b.whole_costs, far);
  b.whole_costs[start] = 0;
  try {
    if (has_colours) {
      std::ranges::fill(b.colours, Colour::white);
      boost::dijkstra_shortest_paths_no_init(
          csr, start, b.parents.data(), costs, weights, get(boost::vertex_index, csr),
          std::less<>(), std::plus<std::uint32_t>(), 0U, visitor, b.colour_map());
    } else {
      boost::dijkstra_shortest_paths_no_color_map_no_init(
          csr, start, b.parents.data(), costs, weights, get(boost::vertex_index, csr),
          std::less<>(), std::plus<std::uint32_t>(), far, 0U, visitor);
    }
  } catch (const GoalReached&) {
    b.trace(query);
  }
  return b.whole_costs[visitor.goal];
}

// From the centre, as ours is: walks find it soonest.
void BoostPeer::random_spanning_tree(const Graph& graph) {
  Buffers& b = *buffers_;
  boost::random_spanning_tree(graph.rows->csr, b.random,
                              b.vertex({b.size.width / 2, b.size.height / 2}), b.parents.data(),
                              boost::static_property_map<double>(1), b.colour_map());
}

}  // namespace mazemill::bench
