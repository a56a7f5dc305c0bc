// The table that lets BFS and DFS expand a cell without a branch. Mazes defeat the branch
// predictor, so testing four sides one by one would be most of a search's cost.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <limits>
#include <utility>

#include "solvers/order.hpp"
#include "solvers/trail.hpp"

namespace mazemill::solvers {

/// Writes the parent plus each of four steps, which are aligned to 16 bytes.
template <class Entry>
void add_to_four(Entry parent, const Entry* steps, Entry* out) {
  // A vector type of GCC and Clang: plain SSE2 on x86-64, and whatever other processors have.
  using Four [[gnu::vector_size(4 * sizeof(Entry))]] = Entry;
  Four children;
  std::memcpy(&children, __builtin_assume_aligned(steps, 16), sizeof children);
  children += parent;
  std::memcpy(out, &children, sizeof children);
}

/// Moves the waiting entries to the front, so that a queue stays in cache and needs no wrapping.
template <class Entry>
Entry* slide_to_front(std::vector<Entry>& queue, const Entry* head, std::size_t waiting) {
  std::memmove(queue.data(), head, waiting * sizeof(Entry));
  constexpr std::size_t least_slack = 8;  // so that an entry is seldom moved
  if (queue.size() < least_slack * waiting) queue.resize(2 * least_slack * waiting);
  return queue.data();
}

/// A frontier entry is a cell above one byte, which tells the move that leads into it. That byte
/// and the cell's own in the trail select a row, which has all that expanding the cell comes to.
/// An entry of 64 bits has room for its depth at the top:
///
///     63         40 39            8 7                  0
///     |   depth    |      cell     | first row of move |
///
/// An entry of 32 bits is the lower half of that. The row is its last byte plus the cell's own.
template <class Entry>
class Children {
 public:
  static constexpr unsigned no_move = 4;
  static constexpr unsigned byte_values = Trail::goal_bit + Maze::side_bits + 1;
  static constexpr std::size_t rows = (no_move + 1) * byte_values;
  static constexpr std::uint64_t depths = 1 << 24;  ///< after so many, they start again from 0
  static constexpr std::ptrdiff_t at_goal = std::numeric_limits<std::ptrdiff_t>::min() / 2;

  static bool can_address(const Maze& maze) {
    return maze.slots() <= std::numeric_limits<Entry>::max() >> cell_shift;
  }
  static std::size_t cell_of(Entry entry) { return static_cast<Cell>(entry >> cell_shift); }
  static std::size_t depth_of(Entry entry) { return entry >> depth_shift; }
  /// Every move that is not straight back is followed, so the start claims to have come by none.
  static Entry root(Cell start) { return (Entry{start} << cell_shift) | first_row(no_move); }
  static std::size_t row_of(Entry entry, std::size_t byte) {
    return static_cast<std::uint8_t>(entry) + byte;
  }

  /// Lists children in this order. It costs nothing while the maze's row length stays the same.
  void build(const Maze& maze, const Order& order) {
    if (std::exchange(row_length_, maze.offset(Move::down)) == maze.offset(Move::down)) return;
    growths_.fill(-1);
    for (unsigned move = 0; move <= no_move; ++move) {
      for (unsigned entered_by = 0; entered_by < 4; ++entered_by)
        bytes_[first_row(move) + entered_by] = entered_by;
      for (unsigned sides = 0; sides <= Maze::side_bits; ++sides) {
        const std::size_t row = first_row(move) + Trail::fresh_bit + sides;
        const std::size_t goal_row = first_row(move) + Trail::goal_bit + sides;
        const unsigned onward =
            move == no_move ? sides : sides & ~bit_of(opposite(static_cast<Move>(move)));
        for (const Move next : order) {
          if ((onward & bit_of(next)) == 0) continue;
          last_offsets_[row] = static_cast<std::int32_t>(maze.offset(next));
          last_steps_[row] = deeper + (static_cast<Entry>(last_offsets_[row]) << cell_shift) +
                             first_row(index_of(next)) - first_row(move);
          steps_[4 * row + ++growths_[row]] = last_steps_[row];
          offsets_[growths_[row]][row] = last_offsets_[row];
        }
        counts_[row] = growths_[row] + 1;
        counts_[goal_row] = growths_[goal_row] = at_goal;
        bytes_[row] = bytes_[goal_row] = move % no_move;
        fresh_[row] = fresh_[goal_row] = 1;
      }
    }
  }

  /// Writes four entries, of which the first `count(row)` are the children.
  void write(Entry parent, std::size_t row, Entry* out) const {
    add_to_four(parent, &steps_[4 * row], out);
  }
  /// At a goal it is `at_goal`, so that one test finds both ends of a search.
  std::ptrdiff_t count(std::size_t row) const { return counts_[row]; }
  /// The same for what the frontier gains: the children, less the cell itself.
  std::ptrdiff_t growth(std::size_t row) const { return growths_[row]; }
  Entry last(Entry parent, std::size_t row) const { return parent + last_steps_[row]; }
  std::size_t last_cell(std::size_t parent, std::size_t row) const {
    return parent + last_offsets_[row];
  }
  /// Where there is no such child, it is the parent.
  std::size_t child_cell(std::size_t parent, std::size_t row, int child) const {
    return parent + offsets_[child][row];
  }
  /// What the cell's byte becomes.
  std::uint8_t byte(std::size_t row) const { return bytes_[row]; }
  /// 1 if this is the cell's first visit.
  std::uint64_t fresh(std::size_t row) const { return fresh_[row]; }

 private:
  static constexpr int cell_shift = 8;
  static constexpr int depth_shift = 40;
  static constexpr auto deeper = static_cast<Entry>(std::uint64_t{1} << depth_shift);
  static Entry first_row(unsigned move) { return move * byte_values; }

  alignas(64) std::array<Entry, 4 * rows> steps_{};
  std::array<std::ptrdiff_t, rows> growths_{};
  std::array<std::ptrdiff_t, rows> counts_{};
  std::array<std::uint64_t, rows> fresh_{};
  std::array<Entry, rows> last_steps_{};
  std::array<std::ptrdiff_t, rows> last_offsets_{};
  std::array<std::array<std::ptrdiff_t, rows>, 4> offsets_{};
  std::array<std::uint8_t, rows> bytes_{};
  Cell row_length_ = 0;
};

/// Runs `Kernel` with 32-bit entries where they can address the maze, else with 64-bit ones.
template <template <class> class Kernel>
class EitherWidth final : public TrailSolver<EitherWidth<Kernel>> {
 public:
  explicit EitherWidth(const auto&... arguments) : narrow_(arguments...), wide_(arguments...) {}

  void walk(Trail& trail, const Query& query, Answer& answer, auto observe) {
    if (Children<std::uint32_t>::can_address(trail.maze())) {
      narrow_.search(trail, query, answer, observe);
    } else {
      wide_.search(trail, query, answer, observe);
    }
  }

 private:
  Kernel<std::uint32_t> narrow_;
  Kernel<std::uint64_t> wide_;
};

}  // namespace mazemill::solvers
