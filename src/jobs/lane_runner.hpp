// Where the small mazes of a block are solved together, ahead of their turns.
#pragma once

#include "engine/problem.hpp"
#include "solvers/lanes.hpp"

namespace mazemill {

/// One thread's. Its answers have no times, so they are for labels alone.
class LaneRunner {
 public:
  void run(std::span<const Problem> problems, const Movement& movement) {
    answers_.resize(problems.size());
    jobs_.clear();
    for (auto answer = answers_.begin(); const Problem& problem : problems) {
      const Maze& maze = problem.maze();
      answer->clear();
      answer->status = Status::gave_up;
      const bool is_alike = jobs_.empty() || jobs_.front().maze.size() == maze.size();
      if (is_alike && solvers::Lanes::suit(maze, movement) && problem.fault(movement).empty())
        jobs_.push_back({maze, problem.query, *answer});
      ++answer;
    }
    if (!jobs_.empty()) lanes_.solve(jobs_, movement);
  }

  /// Null if the problem at this position is left for a solver.
  const Answer* answer(std::size_t position) const {
    const bool is_left =
        position >= answers_.size() || answers_[position].status == Status::gave_up;
    return is_left ? nullptr : &answers_[position];
  }

 private:
  solvers::Lanes lanes_;
  std::vector<solvers::Lanes::Job> jobs_;
  std::vector<Answer> answers_;
};

}  // namespace mazemill
