// Depth-first search, without recursion or a branch that depends on the maze. Children are stacked
// last first and marked when they come off, which visits cells exactly as the recursive search
// does.
#include <algorithm>

#include "solvers/children.hpp"
#include "solvers/table.hpp"

namespace mazemill::solvers {
namespace {

// `test >= 0 ? usual : otherwise`, in a form that compilers do not turn into a branch.
template <class Entry>
Entry unless_negative(std::ptrdiff_t test, Entry usual, Entry otherwise) {
#if defined(__x86_64__)
  asm("test %1, %1; cmovs %2, %0" : "+r"(usual) : "r"(test), "r"(otherwise) : "cc");
  return usual;
#else
  return usual ^ ((usual ^ otherwise) & static_cast<Entry>(test >> 63));
#endif
}

template <class Entry>
class DepthFirst {
 public:
  explicit DepthFirst(const Order& order) : stack_(4096) {
    std::ranges::reverse_copy(order, last_first_.begin());
  }

  void search(Trail& trail, Cell start, Answer& answer, auto observe) {
    children_.build(trail.maze(), last_first_);
    std::uint8_t* cells = trail.bytes();
    Entry* stack = stack_.data();
    std::ptrdiff_t full = std::ssize(stack_) - 4;
    std::uint64_t expanded = 0;
    std::ptrdiff_t peak = 0;

    // The top entry is kept in a register: reading it back would double the wait for each cell.
    Entry entry = Children<Entry>::root(start);
    for (std::ptrdiff_t top = 1;;) {
      peak = std::max(peak, top);
      if (top > full) [[unlikely]] {
        stack_.resize(top + std::min<std::ptrdiff_t>(top, 1 << 20));
        stack = stack_.data();
        full = std::ssize(stack_) - 4;
      }
      const std::size_t cell = Children<Entry>::cell_of(entry);
      const std::size_t row = Children<Entry>::row_of(entry, cells[cell]);
      const Entry beneath = stack[top - 1];
      cells[cell] = children_.byte(row);
      expanded += children_.fresh(row);
      if (children_.fresh(row) != 0) observe(cell);
      children_.write(entry, row, stack + top);
      entry = unless_negative(children_.growth(row), children_.last(entry, row), beneath);
      top += children_.growth(row);
      if (top <= 0) [[unlikely]] {
        answer.expanded = expanded;
        answer.peak_frontier = peak;
        if (top < 0) trail.trace(cell, answer);
        return;
      }
    }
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
