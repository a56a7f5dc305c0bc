// Jump point search (Harabor and Grastien 2011, 2014): A* that follows only paths whose diagonals
// come first, and skips the cells where such a path cannot turn. A byte for each cell says which
// straight runs from it lead to a jump point, so a step of a diagonal is one load.
#include <array>
#include <bit>
#include <utility>

#include "solvers/best_first.hpp"
#include "solvers/jumps.hpp"
#include "solvers/table.hpp"

namespace mazemill::solvers {
namespace {

// By the move into a cell and the moves out of it: those that are worth following.
constexpr auto onward_moves = [] {
  std::array<std::array<std::uint8_t, 256>, 8> table{};
  for (unsigned moves = 0; moves < 256; ++moves) {
    for (const Move move : straight_moves) {
      table[index_of(move)][moves] = (moves & bit_of(move)) | forced_turns(move, moves);
      const Move diagonal = diagonal_after(move);
      table[index_of(diagonal)][moves] =
          moves & (bit_of(diagonal) | bit_of(move) | bit_of(second_half(diagonal)));
    }
  }
  return table;
}();

class JumpPoints {
 public:
  static constexpr Moves allowed = Moves::eight;

  void reserve(Size size) {
    moves_.reserve(size);
    stops_.reserve(size);
    resize_scratch(leads_, Maze::slots_for(size));
  }

  void prepare(const Maze& maze) {
    maze_ = &maze;
    reserve(maze.size());
    moves_.fill(maze);
    // `leads_` holds the stops until `find_leads` fills it.
    maze.for_each_cell([&](Cell cell) { leads_[cell] = stopped_moves(moves_[cell]); });
    stops_.assign(maze, leads_);
    find_leads();
  }

  // A goal is a jump point for every move.
  void aim(const Query& query) {
    goals_ = query.goals;
    changes_.clear();
    for (const Point goal : goals_) {
      stops_.set(goal, Maze::side_bits);
      add_leads(maze_->cell(goal), Maze::side_bits);
      for (const Move move : straight_moves) {
        for (Cell at = maze_->cell(goal); maze_->can_move(at, opposite(move));) {
          at -= maze_->offset(move);
          if ((leads_[at] & bit_of(move)) != 0) break;
          add_leads(at, bit_of(move));
        }
      }
    }
  }

  void forget() {
    for (const Point goal : goals_) stops_.set(goal, stopped_moves(moves_[maze_->cell(goal)]));
    for (const auto& [cell, added] : changes_) leads_[cell] &= ~added;
  }

  template <class Offer>
  void expand(Cell cell, const Candidate& from, const Routes& routes, Offer offer) const {
    unsigned moves = moves_[cell];
    if (from.cost > 0) moves = onward_moves[index_of(routes.last_move(cell))][moves];
    for (moves &= leads_[cell] | ~unsigned{Maze::side_bits}; moves != 0; moves &= moves - 1) {
      const auto move = static_cast<Move>(std::countr_zero(moves));
      const int steps =
          is_diagonal(move) ? jump_diagonally(cell, move) : stops_.steps_to_next(from.point, move);
      const Cell next = cell + steps * maze_->offset(move);
      const Cost cost = from.cost + steps * cost_of(move);
      if (cost < routes.cost(next)) offer(next, moved(from.point, move, steps), cost, move);
    }
  }

 private:
  // A run leads to a jump point if its next cell is one, or leads to one. One pass goes against
  // each two moves.
  void find_leads() {
    const auto pass = [&](Cell first, Move across, Move along) {
      const Cell step = 0 - maze_->offset(across);
      const Cell row = maze_->offset(along);
      const unsigned others = across == Move::left ? 0 : 0xFF;
      std::uint8_t* leads = leads_.data();
      for (int y = 0; y < maze_->height(); ++y, first -= row) {
        unsigned beside = 0;
        for (Cell at = first, end = first + step * maze_->width(); at != end; at += step) {
          const unsigned moves = moves_[at];
          const unsigned beyond = forcing_moves[moves_[at + row]] | leads[at + row];
          const unsigned found = moves & ((beside & bit_of(across)) | (beyond & bit_of(along)));
          leads[at] = (leads[at] & others) | found | (~moves & ~unsigned{Maze::side_bits});
          beside = found | forcing_moves[moves];
        }
      }
    };
    pass(maze_->cell({0, 0}), Move::left, Move::up);
    pass(maze_->cell(maze_->size().last()), Move::right, Move::down);
  }

  void add_leads(Cell cell, unsigned moves) {
    changes_.emplace_back(cell, moves & ~leads_[cell]);
    leads_[cell] |= moves;
  }

  // The steps to the next jump point, or 0 if the diagonal ends at a wall.
  int jump_diagonally(Cell at, Move move) const {
    const unsigned halves = bit_of(first_half(move)) | bit_of(second_half(move));
    const Cell step = maze_->offset(move);
    int steps = 1;
    while ((leads_[at += step] & (halves | bit_of(move))) == 0) ++steps;
    return (leads_[at] & halves) != 0 ? steps : 0;
  }

  const Maze* maze_ = nullptr;
  MoveTable moves_;
  Stops stops_;
  // For each cell, the straight moves that lead to a jump point, and the diagonals that are shut.
  std::vector<std::uint8_t> leads_;
  std::vector<Point> goals_;
  std::vector<std::pair<Cell, unsigned>> changes_;  // the leads that the goals have added
};

}  // namespace

SolverInfo jps() {
  return {.name = "jps",
          .summary = "jump point search: A* that skips across open ground",
          .optimal = true,
          .moves = {Moves::eight},
          .scratch_bytes_per_cell = Routes::bytes_per_cell + 1.5,
          .make = [](const Arguments&, Moves) {
            return std::make_unique<BestFirst<JumpPoints, ByLeastTotal, HeapFrontier>>();
          }};
}

}  // namespace mazemill::solvers
