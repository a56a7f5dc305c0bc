// A* over subgoals, with landmarks (Goldberg and Harrelson 2005). The way between two nodes is at
// least the difference of their distances from any third. That suits scattered obstacles, where no
// node is much more important than another.
#pragma once

#include <vector>

#include "solvers/exit_search.hpp"
#include "solvers/frontiers.hpp"

namespace mazemill::solvers {

struct Landmark {
  Point point;
  std::vector<Cost> distances;  ///< by node
};

/// They stand around the edge. No node may have been taken out of the graph.
std::vector<Landmark> landmarks_of(const Hierarchy& graph, Size size, std::uint64_t most_distances);

class LandmarkSearch {
 public:
  using Table = std::vector<Landmark>;

  LandmarkSearch(const Hierarchy& graph, const Table& landmarks)
      : graph_(graph), landmarks_(landmarks), visits_(graph.nodes()) {}

  bool find(const Ends& ends, Cost bound, auto expand) {
    search(ends, bound);
    for (const Node node : reached_) {
      if (visits_[node].is_expanded) expand(node);
    }
    const bool is_found = last_ != no_node;
    chain_.clear();
    for (; last_ != no_node; last_ = visits_[last_].before) chain_.push_back(last_);
    for (const Node node : reached_) visits_[node] = {};
    reached_.clear();
    return is_found;
  }

  void spell(const Ends& ends, std::vector<Move>& path) const;

 private:
  struct Visit {
    Cost cost = unreached;
    Node before = no_node;
    bool is_expanded = false;
    bool is_exit_of_goal = false;
  };
  struct Entry {
    Cost least;
    std::uint32_t moves;  // so far, roughly
    Node node;

    Entry copy() const { return *this; }
    friend bool goes_after(const Entry& a, const Entry& b) {
      return a.least + Cost{a.moves < b.moves} > b.least;
    }
  };
  // A landmark, and what it says of the query in hand.
  struct Guide {
    const Cost* distances;
    Cost to_goal;
    Cost promise;
  };

  Cost distance(const Landmark& landmark, Point end, const std::vector<Exit>& exits) const;
  void choose_guides(const Ends& ends);
  void offer(Node node, Cost cost, Node before);
  void search(const Ends& ends, Cost bound);

  const Hierarchy& graph_;
  const Table& landmarks_;
  std::vector<Guide> guides_;
  std::vector<Visit> visits_;
  std::vector<Node> reached_;
  Heap<Entry> frontier_;
  Point goal_;
  Cost best_ = unreached;
  Node last_ = no_node;
  std::vector<Node> chain_;  // from the goal's exit back
};

}  // namespace mazemill::solvers
