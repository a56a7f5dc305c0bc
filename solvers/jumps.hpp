// What searches that skip across open ground share: where a path has to turn, and how far the next
// such cell is. The rules are put in terms of open sides, which makes them hold for wall mazes too.
#pragma once

#include <array>
#include <bit>
#include <span>

#include "mazemill/maze.hpp"

namespace mazemill::solvers {

constexpr Move turned(Move straight, unsigned quarters) {
  return static_cast<Move>((index_of(straight) + quarters) % 4);
}

/// A diagonal lies between the straight move with its index less four and the next one clockwise.
constexpr Move diagonal_after(Move straight) { return static_cast<Move>(index_of(straight) + 4); }
constexpr Move first_half(Move diagonal) { return static_cast<Move>(index_of(diagonal) - 4); }
constexpr Move second_half(Move diagonal) { return turned(first_half(diagonal), 1); }

/// The turns that a path must consider at a cell with these moves, entered by a straight move: to
/// each open side that a diagonal from the cell before could not have reached.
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

/// By the moves out of a cell: the straight moves into it after which it has a forced turn.
inline constexpr auto forcing_moves = [] {
  std::array<std::uint8_t, 256> table{};
  for (unsigned moves = 0; moves < 256; ++moves) {
    for (const Move move : straight_moves) {
      if (forced_turns(move, moves) != 0) table[moves] |= bit_of(move);
    }
  }
  return table;
}();

/// The straight moves that cannot simply run on through a cell with these moves.
inline unsigned stopped_moves(unsigned moves) {
  return forcing_moves[moves] | (~moves & Maze::side_bits);
}

constexpr Point moved(Point p, Move move, int steps) {
  return p + Point{step_of(move).x * steps, step_of(move).y * steps};
}

/// For each straight move, a bit marks the cells where a run must stop, so that a jump scans 64
/// cells at a time.
class Stops {
 public:
  void reserve(Size size);
  /// From a byte for each slot, with the bits of the moves that stop there.
  void assign(const Maze& maze, std::span<const std::uint8_t> stopped);

  void set(Point point, unsigned stopped) {
    for (const Move move : straight_moves) {
      BitGrid& plane = planes_[index_of(move)];
      (stopped & bit_of(move)) != 0 ? plane.set(along(move, point))
                                    : plane.clear(along(move, point));
    }
  }

  /// The move must be possible, so that a stop lies ahead: at the latest, the wall.
  int steps_to_next(Point from, Move move) const {
    const auto [x, y] = along(move, from);
    const std::uint64_t* row = planes_[index_of(move)].row(y).data();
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

 private:
  static bool is_vertical(Move move) { return index_of(move) % 2 == 1; }
  // Vertical moves keep their stops transposed, so that every scan runs along a row.
  static Point along(Move move, Point p) { return is_vertical(move) ? Point{p.y, p.x} : p; }

  std::array<BitGrid, 4> planes_;
};

}  // namespace mazemill::solvers
