// A maze as bits, for storing and hashing: in reading order and lowest bit first, each tile's open
// bit; or each cell's right passage, followed by each cell's downward one.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "maze/path_cost.hpp"
#include "mazemill/maze.hpp"

namespace mazemill {

std::size_t packed_size(Kind kind, Size size);
/// What tells hashes of equal bytes apart when the mazes differ in kind or size.
std::uint64_t shape_seed(Kind kind, Size size);

/// A cell's cost as hashes take it, which an export's float32 leaves the same; 0 for a wall.
inline float hashed_cost(const Maze& maze, Cell cell) {
  return maze.is_open(cell) ? as_float32(maze.cost(cell)) : 0;
}
/// Whether some open cell costs anything but 1.
bool has_relief(const Maze& maze);

/// Keeps its scratch space between calls.
class Packer {
 public:
  /// The bytes are good until the next call.
  std::string_view pack(const Maze& maze);
  void unpack(std::string_view bytes, Kind kind, Size size, Maze& maze);
  /// Of the walls, and of the costs unless they are all 1.
  std::uint64_t layout_hash(const Maze& maze);

 private:
  BitGrid first_;
  BitGrid second_;
  std::vector<std::uint64_t> words_;
};

}  // namespace mazemill
