// A generator that grows its tree from one cell, and so knows the way between any two with no
// search.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <vector>

#include "generators/carver.hpp"

namespace mazemill::generators {

class RootedTree : public Generator {
 public:
  /// In the maze that was made last. Empty if that was made in another way.
  std::optional<std::vector<Move>> way_between(const Maze& maze, Point start, Point goal) {
    if (root_ == no_root) return std::nullopt;
    const auto [from_start, from_goal] = climb(maze, {start, goal});
    const auto [up, down] =
        std::mismatch(from_start.rbegin(), from_start.rend(), from_goal.rbegin(), from_goal.rend());
    std::vector<Move> path((from_start.rend() - up) + (from_goal.rend() - down));
    std::transform(down, from_goal.rend(), std::copy(from_start.begin(), up.base(), path.begin()),
                   opposite);
    return path;
  }

 protected:
  static constexpr Cell no_root = 0;  // a border slot
  static constexpr std::uint8_t note_of_root = 16;

  Cell root_ = no_root;
  /// By slot. In the end a cell's is below 8, and its low two bits are the move to its parent.
  std::vector<std::uint8_t> notes_;

 private:
  // Each step waits for the one before, so the two climb side by side. At the root they stand
  // still.
  std::array<std::span<Move>, 2> climb(const Maze& maze, std::array<Point, 2> ends) {
    const std::array sides = signed_offsets(maze);
    std::array<std::ptrdiff_t, note_of_root + 1> offsets{};
    for (std::size_t note = 0; note < note_of_root; ++note) offsets[note] = sides[note % 4];
    notes_[root_] = note_of_root;
    climbed_.resize(2 * maze.size().cells());
    const std::array firsts{climbed_.data(), climbed_.data() + maze.size().cells()};
    std::array lasts = firsts;
    std::array at{&notes_[maze.cell(ends[0])], &notes_[maze.cell(ends[1])]};
    while ((*at[0] & *at[1]) != note_of_root) {
      for (std::size_t end = 0; end < 2; ++end) {
        const std::uint8_t note = *at[end];
        *lasts[end] = static_cast<Move>(note % 4);
        lasts[end] += int{note != note_of_root};
        at[end] += offsets[note];
      }
    }
    return {std::span(firsts[0], lasts[0]), std::span(firsts[1], lasts[1])};
  }

  std::vector<Move> climbed_;
};

}  // namespace mazemill::generators
