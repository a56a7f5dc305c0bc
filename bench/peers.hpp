// What mazemill is measured against.
#pragma once

#include <cstdint>
#include <memory>

#include "mazemill/solver.hpp"

namespace mazemill::bench {

/// A maze as Boost.Graph's compressed sparse rows, with neighbours in our order. It is built
/// outside the timer.
class Graph {
 public:
  Graph(const Maze& maze, Moves moves);
  Graph(Graph&&) noexcept;
  Graph& operator=(Graph&&) noexcept;
  ~Graph();

  struct Rows;
  std::unique_ptr<Rows> rows;
};

/// Boost.Graph's algorithms, with every buffer that they let a caller keep.
class BoostPeer {
 public:
  explicit BoostPeer(Size size);
  ~BoostPeer();

  /// Each builds the path and returns its length. They stop at the goal without an exception.
  std::size_t breadth_first(const Graph& graph, const Query& query);
  std::size_t depth_first(const Graph& graph, const Query& query);
  /// Builds the path and returns its cost, or 0 if there is none. Resets only what it touched.
  double astar(const Graph& graph, const Query& query);
  /// The same for whole costs. It is tried with a colour for each vertex, and without.
  std::uint32_t dijkstra(const Graph& graph, const Query& query, bool has_colours);
  void random_spanning_tree(const Graph& graph);

 private:
  struct Buffers;
  std::unique_ptr<Buffers> buffers_;
};

/// As a textbook or a tutorial has them. Each returns the passages that it made.
std::size_t textbook_backtracker(Size size, std::uint32_t seed);
std::size_t textbook_kruskal(Size size, std::uint32_t seed);

/// A plain search, of which two copies show whether the harness times solvers alike.
SolverInfo textbook_bfs(std::string name);

}  // namespace mazemill::bench
