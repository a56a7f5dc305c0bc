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

// A tree has one passage fewer than cells. The loop becomes vector code.
bool may_be_a_tree(const Maze& maze) {
  constexpr std::size_t most_in_16_bits = 1 << 14;
  const std::span<const std::uint8_t> bytes = maze.bytes();
  std::int64_t cells_over_passages = 0;
  for (std::size_t first = 0; first < bytes.size(); first += most_in_16_bits) {
    std::int16_t sum = 0;
    for (const std::uint8_t byte :
         bytes.subspan(first, std::min(most_in_16_bits, bytes.size() - first)))
      sum += static_cast<std::int8_t>(byte / Maze::open_bit - (byte & 1) - ((byte >> 1) & 1));
    cells_over_passages += sum;
  }
  return cells_over_passages == 1;
}

class DepthFirst final : public TrailSolver<DepthFirst> {
 public:
  explicit DepthFirst(const Order& order) { std::ranges::reverse_copy(order, last_first_.begin()); }

  void reserve(Size size) override {
    // A tree needs no marks. Past this size, sparing them is worth the few percent that a maze with
    // loops then pays to make them.
    constexpr std::uint64_t most_cells_marked_ahead = 1 << 28;
    TrailSolver::reserve(size);
    if (size.cells() <= most_cells_marked_ahead) make_marks(Maze::slots_for(size));
  }

  void prepare(const Maze& maze) override {
    TrailSolver::prepare(maze);
    may_be_a_tree_ = may_be_a_tree(maze);
  }

  // The frontier is the stack, unless a loop puts a cell there twice. Only then must the cells that
  // have been found be marked, which takes up to a third longer.
  void walk(Trail& trail, const Query& query, Answer& answer, auto observe) {
    if constexpr (std::is_same_v<decltype(observe), Unobserved>) {
      if (may_be_a_tree_) {
        if (descend<false>(trail, query, answer, observe)) return;
        trail.copy(trail.maze());
      }
    }
    if (is_unfound_.size() < trail.maze().slots()) make_marks(trail.maze().slots());
    descend<true>(trail, query, answer, observe);
    unmark_rows(trail.maze(), query.start.y, static_cast<std::int64_t>(answer.expanded));
  }

 private:
  static constexpr std::size_t stretch = 512;  // steps between two tests for room

  void make_marks(std::size_t slots) {
    resize_scratch(is_unfound_, slots);
    std::ranges::fill(is_unfound_, 1);
  }

  // With no marks, it returns false if a cell was on the stack twice.
  template <bool HasMarks>
  bool descend(Trail& trail, const Query& query, Answer& answer, auto observe) {
    children_.build(trail.maze(), last_first_);
    std::uint8_t* cells = trail.bytes();
    std::uint8_t* is_unfound = is_unfound_.data();
    std::uint64_t expanded = 0;
    std::uint64_t steps = 0;
    std::ptrdiff_t peak = 1;

    // The top entry and its cell are kept in registers: reading them back would double the wait.
    std::size_t cell = trail.begin(query);
    Entry entry = Table::root(cell);
    std::ptrdiff_t top = 1;
    std::ptrdiff_t waiting = 1;
    if constexpr (HasMarks) {
      is_unfound[cell] = 0;
      // Only the start can have a fourth child.
      waiting += std::exchange(
          is_unfound[children_.child_cell(cell, Table::row_of(entry, cells[cell]), 3)], 0);
    }
    while (top > 0) {
      Entry* stack = with_room(stack_, top + 4 * stretch);
      Move* moves = with_room(answer.path, Table::depth_of(entry) + stretch);
      std::size_t left = stretch;
      while (left > 0) {
        --left;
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
        if constexpr (HasMarks)
          waiting += mark_children(is_unfound, cell, row) - children_.fresh(row);
        peak = std::max(peak, HasMarks ? waiting : top);
        if (top <= 0) [[unlikely]] {
          break;
        }
        cell = unless_negative(growth, children_.last_cell(cell, row), Table::cell_of(beneath));
        entry = unless_negative(growth, children_.last(entry, row), beneath);
      }
      steps += stretch - left;
    }
    if (!HasMarks && (steps > expanded || (top < 0 && !are_all_new(trail, top - Table::at_goal))))
      return false;
    answer.expanded = expanded;
    answer.peak_frontier = peak;
    if (top < 0 && expanded < Table::depths) {
      answer.path.resize(Table::depth_of(entry) + 1);
      answer.path.erase(answer.path.begin());  // no move leads into the start
      answer.status = Status::solved;
      return true;
    }
    answer.path.clear();
    if (top < 0) trail.trace(cell, answer);
    return true;
  }

  // Returns how many are new.
  int mark_children(std::uint8_t* is_unfound, std::size_t cell, std::size_t row) const {
    std::uint8_t& first = is_unfound[children_.child_cell(cell, row, 0)];
    std::uint8_t& second = is_unfound[children_.child_cell(cell, row, 1)];
    std::uint8_t& third = is_unfound[children_.child_cell(cell, row, 2)];
    const int found = first + second + third;
    first = second = third = 0;
    return found;
  }

  void unmark_rows(const Maze& maze, int middle, std::int64_t reach) {
    const auto row = [&](std::int64_t y) {
      return &is_unfound_[maze.cell(
          {0, static_cast<int>(std::clamp<std::int64_t>(y, 0, maze.height() - 1))})];
    };
    std::fill(row(middle - reach), row(middle + reach) + maze.width(), 1);
  }

  // Of the entries beneath the top one. The stack starts at 1.
  bool are_all_new(Trail& trail, std::ptrdiff_t top) const {
    std::ptrdiff_t found = 1;
    for (std::ptrdiff_t i = 1; i < top; ++i) found += trail.count_once(Table::cell_of(stack_[i]));
    return found == top;
  }

  template <class Item>
  static Item* with_room(std::vector<Item>& items, std::size_t count) {
    if (items.size() < count) items.resize(count);
    return items.data();
  }

  Order last_first_{};
  Table children_;
  std::vector<Entry> stack_;
  std::vector<std::uint8_t> is_unfound_;
  bool may_be_a_tree_ = false;
};

}  // namespace

SolverInfo dfs() {
  return {.name = "dfs",
          .summary = "depth-first search, in the recursive textbook's order",
          .scratch_bytes_per_cell = 3,
          .parameters = {order_parameter()},
          .make = [](const Arguments& arguments, Moves) {
            return std::make_unique<DepthFirst>(order_from(arguments));
          }};
}

}  // namespace mazemill::solvers
