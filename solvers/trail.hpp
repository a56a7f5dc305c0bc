// One array that is a search's maze, its visited marks and its way back.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "mazemill/scratch.hpp"
#include "solvers/observable.hpp"

namespace mazemill::solvers {

/// A search's own copy of a maze, a byte a cell. Expanding a cell replaces its byte by the move
/// that entered it, so a second visit finds nowhere to go and the way back stays on record.
class Trail {
 public:
  static constexpr unsigned fresh_bit = Maze::open_bit;
  static constexpr unsigned goal_bit = 0x20;  ///< takes the place of `fresh_bit`

  void reserve(Size size) { resize_scratch(bytes_, Maze::slots_for(size)); }
  void copy(const Maze& maze) {
    maze_ = &maze;
    bytes_.assign(maze.bytes().begin(), maze.bytes().end());
  }

  const Maze& maze() const { return *maze_; }
  std::uint8_t* bytes() { return bytes_.data(); }
  bool is_fresh(Cell cell) const { return bytes_[cell] >= fresh_bit; }
  bool is_expanded(Cell cell) const { return maze_->is_open(cell) && !is_fresh(cell); }

  /// Once a search is over: 1 the first time that it is asked of a fresh cell, and otherwise 0.
  int count_once(Cell cell) {
    constexpr std::uint8_t counted_bit = 0x80;
    const int is_new = int{static_cast<std::int8_t>(bytes_[cell]) >= int{fresh_bit}};
    bytes_[cell] |= is_new * counted_bit;
    return is_new;
  }

  /// What undoes each straight move.
  std::array<std::ptrdiff_t, 4> steps_back() const {
    const std::ptrdiff_t row = maze_->offset(Move::down);
    return {1, row, -1, -row};
  }

  /// The start and then the goals, from which a search may spread.
  std::span<const Cell> note_ends(const Query& query);
  /// The same for a search from the start alone: flags the goals and returns the start.
  Cell begin(const Query& query);
  /// Fills in the answer's status and its path from the start to an expanded goal.
  void trace(Cell goal, Answer& answer) const;
  /// Makes the copy whole again after a search that changed about this many cells.
  void restore(std::uint64_t changed);

 private:
  const Maze* maze_ = nullptr;
  std::vector<std::uint8_t> bytes_;
  std::vector<Cell> ends_;  // the start, then the goals
};

/// A solver whose only record of the maze is a trail. `Walk` has `walk(trail, query, answer,
/// observe)`.
template <class Walk>
class TrailSolver : public Observable<TrailSolver<Walk>> {
 public:
  void reserve(Size size) override { trail_.reserve(size); }
  void prepare(const Maze& maze) override { trail_.copy(maze); }
  void search(const Query& query, Answer& answer, auto observe) {
    static_cast<Walk*>(this)->walk(trail_, query, answer, observe);
    changed_ = answer.expanded;
  }
  void forget() final { trail_.restore(changed_); }
  bool expanded(Cell cell) const final { return trail_.is_expanded(cell); }

 private:
  Trail trail_;
  std::uint64_t changed_ = 0;
};

}  // namespace mazemill::solvers
