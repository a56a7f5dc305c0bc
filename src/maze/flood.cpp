// Spreads from a cell level by level, to measure distances and count paths.
#include "maze/flood.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <span>
#include <utility>

namespace mazemill {

Flood& Flood::over(const Maze& maze) {
  maze_ = &maze;
  unflooded_.resize(maze.slots());
  std::memcpy(unflooded_.data(), maze.bytes().data(), maze.slots());
  return *this;
}

// Calls `done` with each level until it says so or none is left. Returns the last level's distance.
template <class Done>
std::uint64_t Flood::by_levels(Cell start, Done done) {
  const Maze& maze = *maze_;
  const std::array offsets{maze.offset(Move::left), maze.offset(Move::up), maze.offset(Move::right),
                           maze.offset(Move::down)};
  level_.resize(std::max<std::size_t>(level_.size(), 1));
  level_[0] = start;
  level_size_ = 1;
  unflooded_[start] = Flag{};
  for (std::uint64_t distance = 0;; ++distance) {
    const std::span level(level_.data(), level_size_);
    if (done(level)) return distance;
    if (next_.size() <= 4 * level.size()) next_.resize(8 * level.size());
    std::size_t found = 0;
    for (const Cell cell : level) {
      const unsigned sides = maze.sides(cell);
      for (unsigned side = 0; side < 4; ++side) {
        const Cell next = cell + offsets[side];
        const auto flag = static_cast<unsigned>(unflooded_[next]);
        const unsigned taken = (flag / Maze::open_bit) & (sides >> side);
        unflooded_[next] = static_cast<Flag>(flag & (taken - 1));
        next_[found] = next;
        found += taken;
      }
    }
    if (found == 0) return distance;
    level_.swap(next_);
    level_size_ = found;
  }
}

void Flood::aim(const Query& query) {
  goals_.clear();
  for (const Point goal : query.goals) goals_.push_back(maze_->cell(goal));
  std::ranges::sort(goals_);
}

// Looks through the goals or through the level, whichever is smaller.
bool Flood::is_at_a_goal() const {
  if (goals_.size() <= level_size_)
    return std::ranges::any_of(goals_, [&](Cell goal) { return !is_unflooded(goal); });
  return std::ranges::any_of(std::span(level_.data(), level_size_),
                             [&](Cell cell) { return std::ranges::binary_search(goals_, cell); });
}

Flood::Farthest Flood::farthest_from(Cell start) {
  const std::uint64_t distance = by_levels(start, [](std::span<Cell>) { return false; });
  return {std::ranges::min(std::span(level_.data(), level_size_)), distance};
}

std::span<Cell> Flood::ring_around(Cell start, std::uint64_t distance) {
  const std::uint64_t reached =
      by_levels(start, [left = distance](std::span<Cell>) mutable { return left-- == 0; });
  return {level_.data(), reached == distance ? level_size_ : 0};
}

std::optional<std::uint64_t> Flood::distance(const Query& query) {
  aim(query);
  const std::uint64_t distance =
      by_levels(maze_->cell(query.start), [&](std::span<Cell>) { return is_at_a_goal(); });
  return is_at_a_goal() ? std::optional(distance) : std::nullopt;
}

std::optional<Flood::Shortest> Flood::count_shortest(const Query& query) {
  const Maze& maze = *maze_;
  const auto add = [](std::uint64_t& sum, std::uint64_t more) {
    sum = std::min(sum + more, most_paths);
  };
  aim(query);
  paths_.assign(maze.slots(), 0);
  paths_[maze.cell(query.start)] = 1;
  // On a grid no two cells of a level touch, and the next level has no paths yet.
  const std::uint64_t length = by_levels(maze.cell(query.start), [&](std::span<Cell> level) {
    for (const Cell cell : level) {
      for (const Move side : straight_moves) {
        const auto passable = static_cast<std::uint64_t>(maze.can_move(cell, side));
        add(paths_[cell], passable * paths_[maze.neighbour(cell, side)]);
      }
    }
    return is_at_a_goal();
  });
  std::uint64_t paths = 0;
  for (const Point goal : query.goals) add(paths, std::exchange(paths_[maze.cell(goal)], 0));
  return paths > 0 ? std::optional(Shortest{length, paths}) : std::nullopt;
}

}  // namespace mazemill
