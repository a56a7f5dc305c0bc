// Distances in a maze, for filters and figures.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "mazemill/maze.hpp"

namespace mazemill {

/// Breadth-first floods on four moves, for where a distance is wanted and no path. It keeps its
/// scratch space between calls.
class Flood {
 public:
  struct Farthest {
    Cell cell;  ///< of several, the first in reading order
    std::uint64_t distance;
  };
  struct Shortest {
    std::uint64_t length;
    std::uint64_t paths;  ///< up to `most_paths`
  };
  static constexpr std::uint64_t most_paths = std::numeric_limits<std::int64_t>::max();

  /// Makes every cell of the maze unflooded. Each flood below takes only cells that still are.
  Flood& over(const Maze& maze);
  bool is_unflooded(Cell cell) const { return unflooded_[cell] != Flag{}; }

  Farthest farthest_from(Cell start);
  /// The cells that lie so far away, in no order; none if there are none. They last until the
  /// next flood.
  std::span<Cell> ring_around(Cell start, std::uint64_t distance);
  std::optional<std::uint64_t> distance(const Query& query);
  std::optional<Shortest> count_shortest(const Query& query);

 private:
  enum class Flag : std::uint8_t {};  // not a plain byte, whose stores could alias anything

  template <class Done>
  std::uint64_t by_levels(Cell start, Done done);
  void aim(const Query& query);
  bool is_at_a_goal() const;

  const Maze* maze_ = nullptr;
  std::vector<Flag> unflooded_;
  std::vector<Cell> goals_;
  std::vector<Cell> level_;
  std::vector<Cell> next_;
  std::size_t level_size_ = 0;
  std::vector<std::uint64_t> paths_;
};

}  // namespace mazemill
