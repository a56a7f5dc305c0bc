// Depth-first search, without recursion or a branch that depends on the maze. Children are stacked
// last first and marked when they come off, which visits cells exactly as the recursive search
// does. Each writes its move at its depth, so the path is there when the goal is.
#include <algorithm>

#include "solvers/children.hpp"
#include "solvers/table.hpp"

namespace mazemill::solvers {
namespace {

using Entry = std::uint64_t;
using Table = Children<Entry>;

// `test >= 0 ? usual : otherwise`, in a form that compilers do not turn into a branch.
Entry unless_negative(std::ptrdiff_t test, Entry usual, Entry otherwise) {
#if defined(__x86_64__)
  asm("test %1, %1; cmovs %2, %0" : "+r"(usual) : "r"(test), "r"(otherwise) : "cc");
  return usual;
#else
  return usual ^ ((usual ^ otherwise) & static_cast<Entry>(test >> 63));
#endif
}

class DepthFirst final : public TrailSolver<DepthFirst> {
 public:
  explicit DepthFirst(const Order& order) { std::ranges::reverse_copy(order, last_first_.begin()); }

  void walk(Trail& trail, const Query& query, Answer& answer, auto observe) {
    children_.build(trail.maze(), last_first_);
    std::uint8_t* cells = trail.bytes();
    std::uint64_t expanded = 0;
    std::ptrdiff_t peak = 0;

    // The top entry and its cell are kept in registers: reading them back would double the wait.
    std::size_t cell = trail.begin(query);
    Entry entry = Table::root(cell);
    std::ptrdiff_t top = 1;
    while (top > 0) {
      Entry* stack = with_room(stack_, top + 4 * stretch);
      Move* moves = with_room(answer.path, Table::depth_of(entry) + stretch);
      for (std::size_t left = stretch; left > 0; --left) {
        peak = std::max(peak, top);
        const std::size_t row = Table::row_of(entry, cells[cell]);
        const Entry beneath = stack[top - 1];
        const std::ptrdiff_t growth = children_.growth(row);
        const std::uint8_t byte = children_.byte(row);
        cells[cell] = byte;
        moves[Table::depth_of(entry)] = static_cast<Move>(byte);
        expanded += children_.fresh(row);
        if (children_.fresh(row) != 0) observe(cell);
        children_.write(entry, row, stack + top);
        top += growth;
        if (top <= 0) [[unlikely]] {
          break;
        }
        cell = unless_negative(growth, children_.last_cell(cell, row), Table::cell_of(beneath));
        entry = unless_negative(growth, children_.last(entry, row), beneath);
      }
    }
    answer.expanded = expanded;
    answer.peak_frontier = peak;
    if (top < 0 && expanded < Table::depths) {
      answer.path.resize(Table::depth_of(entry) + 1);
      answer.path.erase(answer.path.begin());  // no move leads into the start
      answer.status = Status::solved;
      return;
    }
    answer.path.clear();
    if (top < 0) trail.trace(cell, answer);
  }

 private:
  static constexpr std::size_t stretch = 512;  // steps between two tests for room

  template <class Item>
  static Item* with_room(std::vector<Item>& items, std::size_t count) {
    if (items.size() < count) items.resize(count);
    return items.data();
  }

  Order last_first_{};
  Table children_;
  std::vector<Entry> stack_;
};

}  // namespace

SolverInfo dfs() {
  return {.name = "dfs",
          .summary = "depth-first search, in the recursive textbook's order",
          .scratch_bytes_per_cell = 2,
          .parameters = {order_parameter()},
          .make = [](const Arguments& arguments, Moves) {
            return std::make_unique<DepthFirst>(order_from(arguments));
          }};
}

}  // namespace mazemill::solvers
