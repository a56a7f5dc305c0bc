// A maze as bits, for storing and hashing: in reading order and lowest bit first, each tile's open
// bit; or each cell's right passage, followed by each cell's downward one.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "mazemill/maze.hpp"

namespace mazemill {

std::size_t packed_size(Kind kind, Size size);
/// What tells hashes of equal bytes apart when the mazes differ in kind or size.
std::uint64_t shape_seed(Kind kind, Size size);

/// Keeps its scratch space between calls.
class Packer {
 public:
  /// The bytes are good until the next call.
  std::string_view pack(const Maze& maze);
  void unpack(std::string_view bytes, Kind kind, Size size, Maze& maze);
  std::uint64_t layout_hash(const Maze& maze);

 private:
  BitGrid first_;
  BitGrid second_;
  std::vector<std::uint64_t> words_;
};

}  // namespace mazemill
