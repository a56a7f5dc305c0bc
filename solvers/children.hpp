// The table that lets BFS and DFS expand a cell without a branch. Mazes defeat the branch
// predictor, so testing four sides one by one would be most of a search's cost.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <limits>

#include "solvers/trail.hpp"

namespace mazemill::solvers {

using Order = std::array<Move, 4>;

Parameter order_parameter();
Order order_from(const Arguments& arguments);

/// A frontier entry is a cell above one byte. That byte has the move into the cell where a trail
/// keeps it, and the bits of the three sides that do not lead straight back.
template <class Entry>
class Children {
 public:
  static constexpr int cell_shift = 8;

  static bool can_address(const Maze& maze) {
    return maze.slots() <= std::numeric_limits<Entry>::max() >> cell_shift;
  }
  static Entry root(Cell start) { return (Entry{start} << cell_shift) | Maze::side_bits; }

  /// Lists the children of each set of sides in this order. Free while the row length stays.
  void build(const Maze& maze, const Order& order) {
    if (row_length_ == maze.offset(Move::down)) return;
    row_length_ = maze.offset(Move::down);
    for (unsigned sides = 0; sides < 16; ++sides) {
      counts_[sides] = 0;
      for (const Move move : order) {
        if ((sides & bit_of(move)) == 0) continue;
        const auto offset = static_cast<Entry>(static_cast<std::int32_t>(maze.offset(move)));
        last_[sides] = (offset << cell_shift) | Trail::entered_by(move) |
                       (Maze::side_bits ^ bit_of(opposite(move)));
        rows_[sides][counts_[sides]++] = last_[sides];
      }
    }
  }

  /// Writes four entries, of which the first `count(sides)` are the children.
  void write(Entry parent, std::size_t sides, Entry* out) const {
    const Row children = rows_[sides] + cell_part(parent);
    std::memcpy(out, &children, sizeof children);
  }
  std::size_t count(std::size_t sides) const { return counts_[sides]; }
  Entry last(Entry parent, std::size_t sides) const { return cell_part(parent) + last_[sides]; }

 private:
  // A vector type of GCC and Clang: plain SSE2 on x86-64, and whatever other processors have.
  using Row [[gnu::vector_size(4 * sizeof(Entry))]] = Entry;

  static Entry cell_part(Entry entry) { return entry & ~Entry{0xFF}; }

  Row rows_[16]{};  // NOLINT(modernize-avoid-c-arrays): a template argument would lose the vector
  std::array<std::size_t, 16> counts_{};
  std::array<Entry, 16> last_{};
  Cell row_length_ = 0;
};

/// `condition ? a : b`, in a form that compilers do not turn into a branch.
template <class Word>
Word select(bool condition, Word a, Word b) {
#if defined(__x86_64__)
  asm("test %1, %1; cmovnz %2, %0" : "+r"(b) : "r"(condition), "r"(a) : "cc");
  return b;
#else
  return b ^ ((a ^ b) & (Word{0} - Word{condition}));
#endif
}

/// Runs `Kernel` with 32-bit entries where they can address the maze, else with 64-bit ones.
template <template <class> class Kernel>
class OrderedSearch final : public TrailSolver {
 public:
  explicit OrderedSearch(const Order& order) : narrow_(order), wide_(order) {}

 private:
  void search(Trail& trail, const Query& query, Answer& answer) override {
    if (Children<std::uint32_t>::can_address(trail.maze())) {
      narrow_.search(trail, trail.begin(query), answer);
    } else {
      wide_.search(trail, trail.begin(query), answer);
    }
  }

  Kernel<std::uint32_t> narrow_;
  Kernel<std::uint64_t> wide_;
};

}  // namespace mazemill::solvers
