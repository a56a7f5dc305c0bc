// Turns a byte for each cell into the four planes of stops, eight cells at a time.
#include "solvers/jumps.hpp"

#include <algorithm>
#include <cstring>

namespace mazemill::solvers {

void Stops::reserve(Size size) {
  for (const Move move : straight_moves)
    planes_[index_of(move)].reset(is_vertical(move) ? Size{size.height, size.width} : size);
}

void Stops::assign(const Maze& maze, std::span<const std::uint8_t> stopped) {
  reserve(maze.size());
  for (const Move move : straight_moves) {
    BitGrid& plane = planes_[index_of(move)];
    const auto byte_at = [&](Point p) -> std::uint8_t& {
      return reinterpret_cast<std::uint8_t*>(plane.row(p.y).data())[p.x / 8];
    };
    for (int top = 0; top < maze.height(); top += 8) {
      for (int left = 0; left < maze.width(); left += 8) {
        std::uint64_t columns = 0;  // a byte for each
        for (int y = top; y < std::min(top + 8, maze.height()); ++y) {
          std::uint64_t eight = 0;
          std::memcpy(&eight, &stopped[maze.cell({left, y})], sizeof eight);
          eight = (eight >> index_of(move)) & 0x0101010101010101;
          columns |= eight << (y - top);
          if (!is_vertical(move)) byte_at({left, y}) = (eight * 0x0102040810204080) >> 56;
        }
        for (int x = left; is_vertical(move) && x < std::min(left + 8, maze.width()); ++x)
          byte_at({top, x}) = columns >> (8 * (x - left));
      }
    }
    plane.trim();
  }
}

}  // namespace mazemill::solvers
