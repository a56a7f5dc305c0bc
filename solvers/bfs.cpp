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
    Entry* head = queue_.data();
    Entry* tail = head;
    const Entry* full = last_place();
    *tail++ = Children<Entry>::root(start);
    std::uint64_t fresh_bits = 0;
    std::ptrdiff_t peak = 1;

    do {
      const Entry entry = *head++;
      const std::size_t cell = entry >> Children<Entry>::cell_shift;
      const Entry byte = cells[cell];
      const Entry fresh = byte & Trail::fresh_bit;
      fresh_bits += fresh;
      cells[cell] = select<Entry>(fresh != 0, entry & Trail::move_bits, byte);
      if (byte >= Trail::goal_bit) [[unlikely]] {
        trail.trace(cell, answer);
        break;
      }
      const std::size_t sides = byte & (entry & Maze::side_bits);
      children_.write(entry, sides, tail);
      tail += children_.count(sides);
      peak = std::max(peak, tail - head);
      if (tail > full) [[unlikely]] {
        const std::size_t waiting = tail - head;
        head = make_room(head, waiting);
        tail = head + waiting;
        full = last_place();
      }
    } while (head != tail);

    answer.expanded = fresh_bits / Trail::fresh_bit;
    answer.peak_frontier = peak;
  }

 private:
  const Entry* last_place() const { return &queue_[queue_.size() - 4]; }

  // Slides the waiting entries to the front, so the queue stays in cache and needs no wrapping.
  Entry* make_room(const Entry* head, std::size_t waiting) {
    std::memmove(queue_.data(), head, waiting * sizeof(Entry));
    if (queue_.size() < 4 * waiting) queue_.resize(8 * waiting);
    return queue_.data();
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
