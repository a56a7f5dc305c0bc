// The steps shared by generators that grow a tree cell by cell, without unpredictable branches.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "mazemill/generator.hpp"

namespace mazemill::generators {

/// By a draw and a set of sides: one of them, each as likely as another. There are twelve draws,
/// because one, two, three and four choices all divide them evenly.
inline constexpr auto picks = [] {
  std::array<std::array<Move, 16>, 12> table{};
  for (unsigned draw = 0; draw < table.size(); ++draw) {
    for (unsigned sides = 1; sides < 16; ++sides) {
      unsigned left = sides;
      for (unsigned skip = draw % std::popcount(sides); skip > 0; --skip) left &= left - 1;
      table[draw][sides] = static_cast<Move>(std::countr_zero(left));
    }
  }
  return table;
}();

/// What each straight move adds to a pointer into an array of slots.
inline std::array<std::ptrdiff_t, 4> signed_offsets(const Maze& maze) {
  const std::ptrdiff_t row = maze.offset(Move::down);
  return {-1, -row, 1, row};
}

/// A view of a maze and a private copy of its random stream, handed back on destruction. Writing a
/// byte could alias either original, which would keep the compiler from holding them in registers.
class Carver {
 public:
  Carver(Maze& maze, Rng& stream)
      : rng(stream), stream_(stream), maze_(maze), bytes_(maze.bytes().data()) {
    for (const Move side : straight_moves) offsets_[index_of(side)] = maze.offset(side);
  }
  Carver(const Carver&) = delete;
  Carver& operator=(const Carver&) = delete;
  ~Carver() { stream_ = rng; }

  Cell random_cell() {
    const int x = rng.between(0, maze_.width() - 1);
    return maze_.cell({x, rng.between(0, maze_.height() - 1)});
  }

  Cell neighbour(Cell cell, Move side) const { return cell + offsets_[index_of(side)]; }
  bool is_walled_in(Cell cell) const { return bytes_[cell] == Maze::open_bit; }

  /// The sides of a cell that face a cell with no passage yet.
  unsigned walled_in_sides(Cell cell) const {
    return sides_where(cell, [](unsigned byte) { return byte == Maze::open_bit; });
  }
  /// The sides of a cell that face a cell with a passage.
  unsigned carved_sides(Cell cell) const {
    return sides_where(cell, [](unsigned byte) { return (byte & Maze::side_bits) != 0; });
  }

  /// One of the sides, each as likely as another. There must be one.
  Move pick(unsigned sides) { return picks[rng.below(picks.size())][sides]; }

  /// Opens the side and returns the cell beyond it.
  Cell carve(Cell cell, Move side) {
    const Cell next = neighbour(cell, side);
    bytes_[cell] |= bit_of(side);
    bytes_[next] |= bit_of(opposite(side));
    return next;
  }

  Rng rng;

 private:
  template <class Test>
  unsigned sides_where(Cell cell, Test test) const {
    const std::uint8_t* at = bytes_ + cell;
    const std::ptrdiff_t row = offsets_[index_of(Move::down)];
    const auto bit = [&](std::ptrdiff_t offset) { return static_cast<unsigned>(test(at[offset])); };
    return (bit(-1) + 2 * bit(-row)) + 4 * (bit(1) + 2 * bit(row));
  }

  Rng& stream_;
  const Maze& maze_;
  std::uint8_t* bytes_;
  std::array<Cell, 4> offsets_{};
};

}  // namespace mazemill::generators
