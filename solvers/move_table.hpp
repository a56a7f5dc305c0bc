// The eight moves of every cell, looked up and not worked out in a search.
#pragma once

#include <cstdint>
#include <vector>

#include "mazemill/maze.hpp"
#include "mazemill/scratch.hpp"

namespace mazemill::solvers {

/// `Maze::moves` for every cell, worked out at once in a loop that becomes vector code.
class MoveTable {
 public:
  void reserve(Size size) { resize_scratch(moves_, Maze::slots_for(size)); }

  void fill(const Maze& maze, Diagonal rule = Diagonal::clear) {
    reserve(maze.size());
    if (rule != Diagonal::clear)
      return maze.for_each_cell([&](Cell cell) { moves_[cell] = maze.moves(cell, rule); });
    const std::uint8_t* cells = maze.bytes().data();
    std::uint8_t* __restrict moves = moves_.data();
    const std::size_t row = maze.offset(Move::down);
    const std::size_t last = maze.cell(maze.size().last());
    for (std::size_t at = maze.cell({0, 0}); at <= last; ++at) {
      // A diagonal needs its two sides open here, and the two opposite ones open there.
      const auto diagonal = [here = cells[at]](std::uint8_t near, std::uint8_t there,
                                               Move move) -> std::uint8_t {
        const std::uint8_t open = (here & near) | (there & (near ^ Maze::side_bits));
        return open == Maze::side_bits ? bit_of(move) : 0;
      };
      moves[at] = (cells[at] & Maze::side_bits) |
                  diagonal(0b0011, cells[at - row - 1], Move::up_left) |
                  diagonal(0b0110, cells[at - row + 1], Move::up_right) |
                  diagonal(0b1100, cells[at + row + 1], Move::down_right) |
                  diagonal(0b1001, cells[at + row - 1], Move::down_left);
    }
  }

  unsigned operator[](Cell cell) const { return moves_[cell]; }

 private:
  std::vector<std::uint8_t> moves_;
};

}  // namespace mazemill::solvers
