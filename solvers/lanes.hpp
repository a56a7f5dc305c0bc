// Cheapest paths on several small mazes at once, each in a lane of a vector.
#pragma once

#include <span>
#include <vector>

#include "mazemill/solver.hpp"

namespace mazemill::solvers {

class Lanes {
 public:
  struct Job {
    const Maze& maze;
    const Query& query;
    Answer& answer;
  };

  /// The scratch space, which is kept between calls.
  struct Space {
    std::vector<double> numbers;
    std::vector<std::uint8_t> onward;
    std::vector<Cell> queue;
  };

  static constexpr std::uint64_t most_cells = 64 * 64;
  static bool suit(const Maze& maze, const Movement& movement);

  /// The mazes must suit, and be of one size. An answer is a cheapest path with the fewest moves,
  /// or `gave_up` if the maze winds too much. It does not depend on the other mazes.
  void solve(std::span<const Job> jobs, const Movement& movement);

 private:
  Space space_;
};

}  // namespace mazemill::solvers
