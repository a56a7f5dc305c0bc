// A priority queue of a graph's nodes.
#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "solvers/subgoals.hpp"

namespace mazemill::solvers {

/// The least key goes first. The order is total, so that it does not depend on the library's heap.
class NodeQueue {
 public:
  struct Entry {
    Cost key;
    Node node;

    friend bool operator>(const Entry& a, const Entry& b) {
      return a.key + Cost{a.node > b.node} > b.key;
    }
  };

  void clear() { heap_.clear(); }
  std::size_t size() const { return heap_.size(); }
  Cost least_key() const { return heap_.empty() ? unreached : heap_.front().key; }

  void push(Cost key, Node node) {
    heap_.push_back({key, node});
    std::push_heap(heap_.begin(), heap_.end(), std::greater());
  }
  Entry pop() {
    std::pop_heap(heap_.begin(), heap_.end(), std::greater());
    const Entry first = heap_.back();
    heap_.pop_back();
    return first;
  }

 private:
  std::vector<Entry> heap_;
};

}  // namespace mazemill::solvers
