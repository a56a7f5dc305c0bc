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
    std::uint64_t fresh_bits = 0;
    std::size_t peak = 1;

    // The top entry is kept in a register: reading it back would double the wait for each cell.
    Entry entry = Children<Entry>::root(start);
    for (std::size_t top = 1; top != 0;) {
      const std::size_t cell = entry >> Children<Entry>::cell_shift;
      const Entry byte = cells[cell];
      const Entry beneath = stack[top - 1];
      const Entry fresh = byte & Trail::fresh_bit;
      fresh_bits += fresh;
      cells[cell] = select<Entry>(fresh != 0, entry & Trail::move_bits, byte);
      if (byte >= Trail::goal_bit) [[unlikely]] {
        trail.trace(cell, answer);
        break;
      }
      const std::size_t sides = byte & (entry & Maze::side_bits);
      children_.write(entry, sides, stack + top);
      entry = select(sides != 0, children_.last(entry, sides), beneath);
      top += children_.count(sides) - 1;
      peak = std::max(peak, top);
      if (top > full) [[unlikely]] {
        stack_.resize(top + std::min<std::size_t>(top, 1 << 20));
        stack = stack_.data();
        full = stack_.size() - 4;
      }
    }

    answer.expanded = fresh_bits / Trail::fresh_bit;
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
