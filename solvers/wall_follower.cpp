// The wall follower: walk left to a wall, then keep one hand on it. That is a cycle of places and
// headings, so coming back to the first means giving up. The path is the walk without its detours,
// and `expanded` is the number of distinct cells walked.
#include <array>

#include "solvers/table.hpp"
#include "solvers/trail.hpp"

namespace mazemill::solvers {
namespace {

class WallFollower final : public TrailSolver<WallFollower> {
 public:
  explicit WallFollower(bool left_hand) : along_first_wall_(left_hand ? Move::up : Move::down) {
    const unsigned to_hand = left_hand ? 3 : 1;  // quarter turns clockwise
    for (unsigned heading = 0; heading < 4; ++heading) {
      for (unsigned sides = 1; sides < 16; ++sides) {
        unsigned way = (heading + to_hand) % 4;
        while ((sides >> way) % 2 == 0) way = (way + 4 - to_hand) % 4;
        next_heading_[heading][sides] = static_cast<Move>(way);
      }
    }
  }

  void walk(Trail& trail, const Query& query, Answer& answer, auto observe) {
    const Maze& maze = trail.maze();
    Cell cell = trail.begin(query);
    // Records the cell and returns whether it is a goal.
    const auto arrive = [&](Move move) {
      std::uint8_t& byte = trail.bytes()[cell];
      const bool is_goal = (byte & Trail::goal_bit) != 0;
      const bool is_fresh = trail.is_fresh(cell);
      answer.expanded += static_cast<std::uint64_t>(is_fresh);
      if (is_fresh) observe(cell);
      byte = is_fresh ? index_of(move) : byte;
      if (is_goal) trail.trace(cell, answer);
      return is_goal;
    };

    answer.status = Status::gave_up;
    for (;; cell = maze.neighbour(cell, Move::left)) {
      if (arrive(Move::left)) return;
      if (!maze.can_move(cell, Move::left)) break;
    }
    if (maze.sides(cell) == 0) return;

    const Cell first_cell = cell;
    const Move first_heading = next_heading_[index_of(along_first_wall_)][maze.sides(cell)];
    Move heading = first_heading;
    do {
      cell = maze.neighbour(cell, heading);
      if (arrive(heading)) return;
      heading = next_heading_[index_of(heading)][maze.sides(cell)];
    } while (cell != first_cell || heading != first_heading);
  }

 private:
  Move along_first_wall_;
  std::array<std::array<Move, 16>, 4> next_heading_{};
};

}  // namespace

SolverInfo wall_follower() {
  return {.name = "wall-follower",
          .summary = "keeps a hand on the wall; gives up when it has gone all the way round",
          .complete = false,
          .scratch_bytes_per_cell = 1,
          .parameters = {Parameter::choice("hand", {"left", "right"}, "the hand on the wall")},
          .make = [](const Arguments& arguments, Moves) {
            return std::make_unique<WallFollower>(arguments.text("hand") == "left");
          }};
}

}  // namespace mazemill::solvers
