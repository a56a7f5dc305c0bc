// What a search on terrain notes of each cell, from which it traces the path.
#pragma once

#include <algorithm>
#include <vector>

#include "mazemill/scratch.hpp"
#include "mazemill/solver.hpp"

namespace mazemill::solvers {

/// A byte for each slot: the move that entered the cell in its low three bits, and two flags.
class WaysBack {
 public:
  /// Not a plain byte, whose stores the compiler must assume can change anything.
  enum Note : std::uint8_t { move_bits = 7, is_expanded = 8, is_goal = 16 };

  /// Consecutive slots.
  struct Band {
    std::size_t first;
    std::size_t count;
  };

  void reserve(Size size) { resize_scratch(notes_, Maze::slots_for(size)); }
  void prepare(const Maze& maze) {
    maze_ = &maze;
    notes_.assign(maze.slots(), Note{});
  }

  Note* notes() { return notes_.data(); }
  bool has_expanded(Cell cell) const { return (notes_[cell] & is_expanded) != 0; }

  /// Flags the goals, and returns the start.
  Cell begin(const Query& query) {
    goals_.clear();
    for (const Point goal : query.goals) notes_[goals_.emplace_back(maze_->cell(goal))] = is_goal;
    return start_ = maze_->cell(query.start);
  }

  void trace(Cell cell, Answer& answer) const {
    while (cell != start_) {
      answer.path.push_back(static_cast<Move>(notes_[cell] & move_bits));
      cell -= maze_->offset(answer.path.back());
    }
    std::ranges::reverse(answer.path);
    answer.status = Status::solved;
  }

  /// Undoes a search that expanded only cells between these two. Returns all that it may have
  /// touched, which takes in their neighbours.
  Band forget(Cell lowest, Cell highest) {
    const std::size_t reach = maze_->offset(Move::down_right);
    const Band band{lowest - reach, highest - lowest + 2 * reach + 1};
    std::fill_n(&notes_[band.first], band.count, Note{});
    for (const Cell goal : goals_) notes_[goal] = Note{};
    return band;
  }

 private:
  const Maze* maze_ = nullptr;
  std::vector<Note> notes_;
  std::vector<Cell> goals_;
  Cell start_ = 0;
};

}  // namespace mazemill::solvers
