// Depth-first search, without recursion or a branch that depends on the maze. Children are stacked
// last first and marked when they come off, which visits cells exactly as the recursive search
// does.
#include <algorithm>

#include "solvers/children.hpp"
#include "solvers/table.hpp"

namespace mazemill::solvers {
namespace {

template <class Entry>
class DepthFirst {
 public:
  explicit DepthFirst(const Order& order) : stack_(4096) {
    std::ranges::reverse_copy(order, last_first_.begin());
  }

  void search(Trail& trail, Cell start, Answer& answer) {
    children_.build(trail.maze(), last_first_);
    std::uint8_t* cells = trail.bytes();
    Entry* stack = stack_.data();
    std::size_t full = stack_.size() - 4;
    std::uint64_t expanded = 0;
    std::size_t peak = 1;

    // The top entry is kept in a register: reading it back would double the wait for each cell.
    Entry entry = Children<Entry>::root(start);
    for (std::size_t top = 1; top != 0;) {
      peak = std::max(peak, top);
      const std::size_t cell = Children<Entry>::cell_of(entry);
      const std::size_t row = Children<Entry>::row_of(entry, cells[cell]);
      const Entry beneath = stack[top - 1];
      cells[cell] = children_.byte(row);
      expanded += children_.fresh(row);
      children_.write(entry, row, stack + top);
      entry = select(children_.count(row), children_.last(entry, row), beneath);
      top += children_.count(row) - 1;
      if (top <= full) [[likely]] {
        continue;
      }
      if (top >= Children<Entry>::goal_alarm) {
        trail.trace(cell, answer);
        break;
      }
      stack_.resize(top + std::min<std::size_t>(top, 1 << 20));
      stack = stack_.data();
      full = stack_.size() - 4;
    }

    answer.expanded = expanded;
    answer.peak_frontier = peak;
  }

 private:
  Order last_first_{};
  Children<Entry> children_;
  std::vector<Entry> stack_;
};

}  // namespace

SolverInfo dfs() {
  return {.name = "dfs",
          .summary = "depth-first search, in the recursive textbook's order",
          .scratch_bytes_per_cell = 2,
          .parameters = {order_parameter()},
          .make = [](const Arguments& arguments, Moves) {
            return std::make_unique<OrderedSearch<DepthFirst>>(order_from(arguments));
          }};
}

}  // namespace mazemill::solvers
