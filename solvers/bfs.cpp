// Breadth-first search (Moore 1959), without a branch that depends on the maze. A cell is marked
// when it leaves the queue, so it may be queued more than once; the order of first visits, and so
// the path, is the textbook's.
#include <algorithm>

#include "solvers/children.hpp"
#include "solvers/table.hpp"

namespace mazemill::solvers {
namespace {

template <class Entry>
class BreadthFirst {
 public:
  explicit BreadthFirst(const Order& order) : order_(order), queue_(2048) {}

  void search(Trail& trail, Cell start, Answer& answer) {
    children_.build(trail.maze(), order_);
    std::uint8_t* cells = trail.bytes();
    Entry* queue = queue_.data();
    std::size_t full = queue_.size() - 4;
    std::size_t head = 0;
    std::size_t tail = 1;
    queue[0] = Children<Entry>::root(start);
    std::uint64_t expanded = 0;
    std::size_t peak = 1;

    for (std::size_t waiting = 1; waiting != 0; waiting = tail - head) {
      peak = std::max(peak, waiting);
      const Entry entry = queue[head++];
      const std::size_t cell = Children<Entry>::cell_of(entry);
      const std::size_t row = Children<Entry>::row_of(entry, cells[cell]);
      cells[cell] = children_.byte(row);
      expanded += children_.fresh(row);
      children_.write(entry, row, queue + tail);
      tail += children_.count(row);
      if (tail <= full) [[likely]] {
        continue;
      }
      if (tail >= Children<Entry>::goal_alarm) {
        trail.trace(cell, answer);
        break;
      }
      tail = make_room(std::exchange(head, 0), tail);
      queue = queue_.data();
      full = queue_.size() - 4;
    }

    answer.expanded = expanded;
    answer.peak_frontier = peak;
  }

 private:
  // Slides the waiting entries to the front, so the queue stays in cache and needs no wrapping.
  // Returns the new tail.
  std::size_t make_room(std::size_t head, std::size_t tail) {
    const std::size_t waiting = tail - head;
    std::memmove(queue_.data(), &queue_[head], waiting * sizeof(Entry));
    if (queue_.size() < 4 * waiting) queue_.resize(8 * waiting);
    return waiting;
  }

  Order order_;
  Children<Entry> children_;
  std::vector<Entry> queue_;
};

}  // namespace

SolverInfo bfs() {
  return {.name = "bfs",
          .summary = "breadth-first search",
          .optimal = true,
          .scratch_bytes_per_cell = 1,
          .parameters = {order_parameter()},
          .make = [](const Arguments& arguments, Moves) {
            return std::make_unique<OrderedSearch<BreadthFirst>>(order_from(arguments));
          }};
}

}  // namespace mazemill::solvers
