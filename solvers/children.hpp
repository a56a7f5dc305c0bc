// The table that lets BFS and DFS expand a cell without a branch. Mazes defeat the branch
// predictor, so testing four sides one by one would be most of a search's cost.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <limits>
#include <utility>

#include "solvers/trail.hpp"

namespace mazemill::solvers {

using Order = std::array<Move, 4>;

Parameter order_parameter();
Order order_from(const Arguments& arguments);

/// A frontier entry is a cell above the move that leads into it. That move and the cell's byte in
/// the trail select a row, which has all that expanding the cell comes to.
template <class Entry>
class Children {
 public:
  /// Added to the count for a goal, so that the test for a full frontier finds goals too.
  static constexpr std::size_t goal_alarm = std::size_t{1} << 48;

  static bool can_address(const Maze& maze) {
    return maze.slots() <= std::numeric_limits<Entry>::max() >> cell_shift;
  }
  static std::size_t cell_of(Entry entry) { return entry >> cell_shift; }
  /// Every move that is not straight back is followed, so the start claims to have come by none.
  static Entry root(Cell start) { return (Entry{start} << cell_shift) | no_move; }
  static std::size_t row_of(Entry entry, std::size_t byte) {
    return entry % (1U << cell_shift) * byte_values + byte;
  }

  /// Lists children in this order. It costs nothing while the maze's row length stays the same.
  void build(const Maze& maze, const Order& order) {
    if (std::exchange(row_length_, maze.offset(Move::down)) == maze.offset(Move::down)) return;
    for (unsigned move = 0; move <= no_move; ++move) {
      for (unsigned entered_by = 0; entered_by < 4; ++entered_by)
        bytes_[row_of(move, entered_by)] = entered_by;
      for (unsigned sides = 0; sides <= Maze::side_bits; ++sides) {
        const std::size_t row = row_of(move, Trail::fresh_bit | sides);
        const std::size_t goal_row = row_of(move, Trail::goal_bit | Trail::fresh_bit | sides);
        const unsigned onward =
            move == no_move ? sides : sides & ~bit_of(opposite(static_cast<Move>(move)));
        std::size_t count = 0;
        for (const Move next : order) {
          const auto offset = static_cast<Entry>(static_cast<std::int32_t>(maze.offset(next)));
          steps_[4 * row + count] = (offset << cell_shift) + index_of(next) - move;
          count += (onward >> index_of(next)) & 1U;
        }
        last_steps_[row] = count > 0 ? steps_[4 * row + count - 1] : 0;
        counts_[row] = count;
        counts_[goal_row] = goal_alarm;
        bytes_[row] = bytes_[goal_row] = move % no_move;
        fresh_[row] = fresh_[goal_row] = 1;
      }
    }
  }

  /// Writes four entries, of which the first `count(row)` are the children.
  void write(Entry parent, std::size_t row, Entry* out) const {
    // A vector type of GCC and Clang: plain SSE2 on x86-64, and whatever other processors have.
    using Four [[gnu::vector_size(4 * sizeof(Entry))]] = Entry;
    Four children;
    std::memcpy(&children, __builtin_assume_aligned(&steps_[4 * row], 16), sizeof children);
    children += parent;
    std::memcpy(out, &children, sizeof children);
  }
  std::size_t count(std::size_t row) const { return counts_[row]; }
  Entry last(Entry parent, std::size_t row) const { return parent + last_steps_[row]; }
  /// What the cell's byte becomes.
  std::uint8_t byte(std::size_t row) const { return bytes_[row]; }
  /// 1 if this is the cell's first visit.
  std::uint64_t fresh(std::size_t row) const { return fresh_[row]; }

 private:
  static constexpr int cell_shift = 3;
  static constexpr unsigned no_move = 4;
  static constexpr std::size_t byte_values = 2 * Trail::goal_bit;
  static constexpr std::size_t rows = (no_move + 1) * byte_values;

  alignas(64) std::array<Entry, 4 * rows> steps_{};
  std::array<std::size_t, rows> counts_{};
  std::array<std::uint64_t, rows> fresh_{};
  std::array<Entry, rows> last_steps_{};
  std::array<std::uint8_t, rows> bytes_{};
  Cell row_length_ = 0;
};

/// `condition ? a : b`, in a form that compilers do not turn into a branch.
template <class Word>
Word select(std::size_t condition, Word a, Word b) {
#if defined(__x86_64__)
  asm("test %1, %1; cmovnz %2, %0" : "+r"(b) : "r"(condition), "r"(a) : "cc");
  return b;
#else
  return b ^ ((a ^ b) & (Word{0} - Word{condition != 0}));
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
