// Breadth-first search from both ends in one queue, without a branch that depends on the maze.
// Along a corridor each step waits for the one before, and two ends give the processor twice as
// much to overlap. Their levels alternate, so the first cell that both take is on a shortest path.
#include <algorithm>
#include <array>
#include <limits>
#include <span>
#include <utility>

#include "solvers/children.hpp"
#include "solvers/methods.hpp"

namespace mazemill::solvers {
namespace {

// What an expanded cell's byte becomes: the move that entered it, and these.
constexpr unsigned move_bits = 3;
constexpr unsigned from_goal = 4;
constexpr unsigned is_root = 8;

// An entry is a cell above one byte, whose top three bits are the mark that it will leave. Adding
// the cell's own byte selects a row of the tables, as in `Children`.
template <class Entry>
class Meeting {
 public:
  void search(Trail& trail, const Query& query, Answer& answer, auto observe) {
    build(trail.maze());
    std::uint8_t* cells = trail.bytes();
    std::ptrdiff_t waiting = seed(trail, trail.note_ends(query), answer, observe);
    std::uint64_t expanded = answer.expanded;
    for (Entry* head = queue_.data(); both_ends_wait({head, head + waiting});) {
      head = slide_to_front(queue_, head, waiting);
      // Not by the queue's size, which earlier mazes have set: a search may end at a pause.
      const std::ptrdiff_t steps = std::max(least_room - waiting, 7 * waiting) / 4;
      for (const Entry* pause = head + steps; head != pause; ++head) {
        const Entry entry = *head;
        const std::size_t cell = entry >> cell_shift;
        const std::size_t row = static_cast<std::uint8_t>(entry) + cells[cell];
        cells[cell] = bytes_[row];
        expanded += fresh_[row];
        if (fresh_[row] != 0) observe(cell);
        add_to_four(entry, &steps_[4 * row], head + waiting);
        waiting += growths_[row];
        if (waiting <= 0) [[unlikely]] {
          answer.expanded = expanded;
          if (waiting < 0) join(trail, cell, mark_of(entry), answer);
          return;
        }
      }
    }
    answer.expanded = expanded;
  }

 private:
  static constexpr std::ptrdiff_t least_room = 4096;
  static constexpr int cell_shift = 8;
  static constexpr int mark_shift = 5;
  static constexpr std::size_t rows = 1 << cell_shift;

  static unsigned mark_of(Entry entry) { return static_cast<std::uint8_t>(entry) >> mark_shift; }
  static Entry entry_of(Entry cell, unsigned mark) {
    return (cell << cell_shift) + (mark << mark_shift);
  }

  void build(const Maze& maze) {
    if (std::exchange(row_length_, maze.offset(Move::down)) == maze.offset(Move::down)) return;
    for (unsigned row = 0; row < rows; ++row) {
      const unsigned mark = row >> mark_shift;
      const unsigned byte = row % (1U << mark_shift);
      fresh_[row] = byte / Trail::fresh_bit;
      bytes_[row] = fresh_[row] != 0 ? mark : byte;
      const bool meets = ((bytes_[row] ^ mark) & from_goal) != 0;
      growths_[row] = meets ? std::numeric_limits<std::ptrdiff_t>::min() : -1;
      for (const Move next : straight_moves) {
        if (fresh_[row] == 0 || (byte & bit_of(next)) == 0) continue;
        if (index_of(opposite(next)) == (mark & move_bits)) continue;
        const auto offset = static_cast<Entry>(static_cast<std::int32_t>(maze.offset(next)));
        steps_[4 * row + ++growths_[row]] =
            entry_of(offset, (mark & from_goal) | index_of(next)) - entry_of(0, mark);
      }
    }
  }

  // Expands the start and then the goals, and returns how many entries wait.
  std::ptrdiff_t seed(Trail& trail, std::span<const Cell> ends, Answer& answer, auto observe) {
    queue_.resize(std::max(queue_.size(), 4 * ends.size()));
    Entry* tail = queue_.data();
    for (const Cell& cell : ends) {
      const unsigned end = &cell == ends.data() ? 0 : from_goal;
      if (end == from_goal && cell == ends.front()) {
        answer.status = Status::solved;
        return 0;
      }
      if (!trail.is_fresh(cell)) continue;
      trail.bytes()[cell] = is_root | end;
      ++answer.expanded;
      observe(cell);
      for (const Move move : straight_moves) {
        *tail = entry_of(trail.maze().neighbour(cell, move), end | index_of(move));
        tail += static_cast<std::ptrdiff_t>(trail.maze().can_move(cell, move));
      }
    }
    return tail - queue_.data();
  }

  // An end that has run out without meeting the other shows that there is no path.
  static bool both_ends_wait(std::span<const Entry> entries) {
    return std::ranges::any_of(entries, [&](Entry entry) {
      return ((mark_of(entry) ^ mark_of(entries.front())) & from_goal) != 0;
    });
  }

  // The cell bears one end's mark, and the other end has come to leave this one.
  static void join(Trail& trail, std::size_t cell, unsigned mark, Answer& answer) {
    const std::array step_back = trail.steps_back();
    const std::uint8_t* at = trail.bytes() + cell;
    const auto walk_to_root = [&](unsigned first, unsigned turn) {
      const std::uint8_t* on = at;
      for (unsigned byte = first; byte < is_root; byte = *(on += step_back[byte & move_bits]))
        answer.path.push_back(static_cast<Move>((byte & move_bits) ^ turn));
    };
    const bool is_goals = (mark & from_goal) != 0;
    walk_to_root(is_goals ? *at : mark, 0);
    std::ranges::reverse(answer.path);
    walk_to_root(is_goals ? mark : *at, index_of(opposite(Move::left)));
    answer.status = Status::solved;
  }

  alignas(64) std::array<Entry, 4 * rows> steps_{};
  std::array<std::ptrdiff_t, rows> growths_{};
  std::array<std::uint64_t, rows> fresh_{};
  std::array<std::uint8_t, rows> bytes_{};
  Cell row_length_ = 0;
  std::vector<Entry> queue_ = std::vector<Entry>(least_room);
};

}  // namespace

std::unique_ptr<Solver> make_both_ends() { return std::make_unique<EitherWidth<Meeting>>(); }

}  // namespace mazemill::solvers
