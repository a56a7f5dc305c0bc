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
  explicit BreadthFirst(const Order& order) : order_(order), queue_(4096) {}

  void search(Trail& trail, const Query& query, Answer& answer, auto observe) {
    children_.build(trail.maze(), order_);
    std::uint8_t* cells = trail.bytes();
    queue_[0] = Children<Entry>::root(trail.begin(query));
    std::ptrdiff_t waiting = 1;
    std::ptrdiff_t peak = 1;
    std::uint64_t expanded = 0;
    for (Entry* head = queue_.data();;) {
      head = slide_to_front(queue_, head, waiting);
      // A step adds at most three entries, so this many need no test for room.
      for (const Entry* pause = head + (queue_.size() - waiting) / 4; head != pause; ++head) {
        const Entry entry = *head;
        const std::size_t cell = Children<Entry>::cell_of(entry);
        const std::size_t row = Children<Entry>::row_of(entry, cells[cell]);
        cells[cell] = children_.byte(row);
        expanded += children_.fresh(row);
        if (children_.fresh(row) != 0) observe(cell);
        children_.write(entry, row, head + waiting);
        waiting += children_.growth(row);
        if (waiting <= 0) [[unlikely]] {
          answer.expanded = expanded;
          answer.peak_frontier = peak;
          if (waiting < 0) trail.trace(Children<Entry>::cell_of(*head), answer);
          return;
        }
        peak = std::max(peak, waiting);
      }
    }
  }

 private:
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
            return std::make_unique<EitherWidth<BreadthFirst>>(order_from(arguments));
          }};
}

}  // namespace mazemill::solvers
