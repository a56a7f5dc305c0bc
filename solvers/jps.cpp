// Jump point search (Harabor and Grastien 2011, 2014): A* that follows only paths whose diagonals
// come first, and skips the cells where such a path cannot turn. For each straight move a bit marks
// the cells where a run must stop, so a jump scans 64 cells at a time. The rules are put in terms
// of open sides, which makes them hold for wall mazes too.
#include <algorithm>
#include <array>
#include <bit>

#include "solvers/best_first.hpp"
#include "solvers/table.hpp"

namespace mazemill::solvers {
namespace {

constexpr Move turned(Move straight, unsigned quarters) {
  return static_cast<Move>((index_of(straight) + quarters) % 4);
}

// A diagonal lies between the straight move with its index less four and the next one clockwise.
constexpr Move diagonal_after(Move straight) { return static_cast<Move>(index_of(straight) + 4); }
constexpr Move first_half(Move diagonal) { return static_cast<Move>(index_of(diagonal) - 4); }
constexpr Move second_half(Move diagonal) { return turned(first_half(diagonal), 1); }

// The turns that a path must consider at a cell with these moves, entered by a straight move: to
// each open side that a diagonal from the cell before could not have reached.
constexpr unsigned forced_turns(Move move, unsigned moves) {
  const Move clockwise = turned(move, 1);
  const Move back = turned(move, 2);
  const Move anticlockwise = turned(move, 3);
  unsigned turns = 0;
  if ((moves & bit_of(diagonal_after(clockwise))) == 0) {
    turns |= bit_of(clockwise) | bit_of(diagonal_after(move));
  }
  if ((moves & bit_of(diagonal_after(back))) == 0) {
    turns |= bit_of(anticlockwise) | bit_of(diagonal_after(anticlockwise));
  }
  return turns & moves;
}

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

// By the moves out of a cell: the straight moves that cannot simply run on through it.
constexpr auto stopped_moves = [] {
  std::array<std::uint8_t, 256> table{};
  for (unsigned moves = 0; moves < 256; ++moves) {
    for (const Move move : straight_moves) {
      if (onward_moves[index_of(move)][moves] != bit_of(move)) table[moves] |= bit_of(move);
    }
  }
  return table;
}();

class JumpPoints {
 public:
  static constexpr Moves allowed = Moves::eight;

  void reserve(Size size) {
    moves_.reserve(size);
    for (const Move move : straight_moves) {
      stops_[index_of(move)].reset(is_vertical(move) ? Size{size.height, size.width} : size);
    }
  }

  void prepare(const Maze& maze) {
    maze_ = &maze;
    reserve(maze.size());
    moves_.fill(maze);
    for (int y = 0; y < maze.height(); ++y) {
      for (int x = 0; x < maze.width(); ++x) {
        add_stops({x, y}, stopped_moves[moves_[maze.cell({x, y})]]);
      }
    }
  }

  void aim(const Query& query, const Goals& goals) {
    goals_ = &goals;
    marked_ = query.goals;
    for (const Point goal : marked_) add_stops(goal, Maze::side_bits);
  }

  void forget() {
    for (const Point goal : marked_) {
      for (const Move move : straight_moves) stops_[index_of(move)].clear(along(move, goal));
      add_stops(goal, stopped_moves[moves_[maze_->cell(goal)]]);
    }
  }

  template <class Offer>
  void expand(Cell cell, const Candidate& from, const Routes& routes, Offer offer) const {
    unsigned moves = moves_[cell];
    if (from.cost > 0) moves = onward_moves[index_of(routes.last_move(cell))][moves];
    for (; moves != 0; moves &= moves - 1) {
      const auto move = static_cast<Move>(std::countr_zero(moves));
      const int steps =
          is_diagonal(move) ? jump_diagonally(from.point, move) : jump(from.point, move);
      const Cell next = cell + steps * maze_->offset(move);
      const Cost cost = from.cost + steps * cost_of(move);
      if (cost < routes.cost(next)) offer(next, moved(from.point, move, steps), cost, move);
    }
  }

 private:
  static bool is_vertical(Move move) { return index_of(move) % 2 == 1; }
  // Vertical moves keep their stops transposed, so that every scan runs along a row.
  static Point along(Move move, Point p) { return is_vertical(move) ? Point{p.y, p.x} : p; }
  static Point moved(Point p, Move move, int steps) {
    return p + Point{step_of(move).x * steps, step_of(move).y * steps};
  }

  void add_stops(Point point, unsigned moves) {
    for (const Move move : straight_moves) {
      const auto [x, y] = along(move, point);
      stops_[index_of(move)].row(y)[x / 64] |= std::uint64_t{(moves >> index_of(move)) & 1U}
                                               << (x % 64);
    }
  }

  // The move must be possible, so a stop lies ahead: at the latest, the wall.
  int steps_to_stop(Point from, Move move) const {
    const auto [x, y] = along(move, from);
    const std::uint64_t* row = stops_[index_of(move)].row(y).data();
    int word = x / 64;
    if (move >= Move::right) {
      std::uint64_t bits = row[word] & (~std::uint64_t{1} << (x % 64));
      while (bits == 0) bits = row[++word];
      return 64 * word + std::countr_zero(bits) - x;
    }
    std::uint64_t bits = row[word] & ~(~std::uint64_t{0} << (x % 64));
    while (bits == 0) bits = row[--word];
    return x - (64 * word + 63 - std::countl_zero(bits));
  }

  // The steps to the next jump point, or 0 if the run ends at a wall.
  int jump(Point from, Move move) const {
    const int steps = steps_to_stop(from, move);
    const Point stop = moved(from, move, steps);
    const bool turns = onward_moves[index_of(move)][moves_[maze_->cell(stop)]] != 0;
    return turns || goals_->holds(stop) ? steps : 0;
  }

  int jump_diagonally(Point at, Move move) const {
    for (int steps = 1;; ++steps) {
      at = at + step_of(move);
      if (goals_->holds(at)) return steps;
      const unsigned moves = moves_[maze_->cell(at)];
      for (const Move half : {first_half(move), second_half(move)}) {
        if ((moves & bit_of(half)) != 0 && jump(at, half) != 0) return steps;
      }
      if ((moves & bit_of(move)) == 0) return 0;
    }
  }

  const Maze* maze_ = nullptr;
  MoveTable moves_;
  std::array<BitGrid, 4> stops_;
  const Goals* goals_ = nullptr;
  std::vector<Point> marked_;
};

}  // namespace

SolverInfo jps() {
  return {.name = "jps",
          .summary = "jump point search: A* that skips across open ground",
          .optimal = true,
          .moves = {Moves::eight},
          .scratch_bytes_per_cell = Routes::bytes_per_cell + 0.5,
          .make = [](const Arguments&, Moves) {
            return std::make_unique<BestFirst<JumpPoints, ByLeastTotal, HeapFrontier>>();
          }};
}

}  // namespace mazemill::solvers
