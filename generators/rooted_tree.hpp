// A generator that grows its tree from one cell, and so knows the way between any two with no
// search.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "generators/carver.hpp"

namespace mazemill::generators {

class RootedTree : public Generator {
 public:
  /// In the maze that was made last. Empty if that was made in another way.
  std::optional<std::vector<Move>> way_between(const Maze& maze, Point start, Point goal) {
    if (root_ == no_root) return std::nullopt;
    climb(maze, start, from_start_);
    climb(maze, goal, from_goal_);
    const auto [up, down] = std::mismatch(from_start_.rbegin(), from_start_.rend(),
                                          from_goal_.rbegin(), from_goal_.rend());
    std::vector<Move> path((from_start_.rend() - up) + (from_goal_.rend() - down));
    std::transform(down, from_goal_.rend(), std::copy(from_start_.begin(), up.base(), path.begin()),
                   opposite);
    return path;
  }

 protected:
  static constexpr Cell no_root = 0;  // a border slot

  Cell root_ = no_root;
  std::vector<std::uint8_t>
      notes_;  ///< by slot. In the end the low two bits are the move to the parent

 private:
  void climb(const Maze& maze, Point from, std::vector<Move>& moves) const {
    const std::array offsets = signed_offsets(maze);
    const std::uint8_t* root = &notes_[root_];
    moves.clear();
    for (const std::uint8_t* at = &notes_[maze.cell(from)]; at != root; at += offsets[*at % 4])
      moves.push_back(static_cast<Move>(*at % 4));
  }

  std::vector<Move> from_start_;
  std::vector<Move> from_goal_;
};

}  // namespace mazemill::generators
