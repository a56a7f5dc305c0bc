// Hashes a layout's images under the symmetries of the square.
#include "maze/symmetry.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "maze/hash.hpp"
#include "maze/packing.hpp"
#include "mazemill/rng.hpp"

namespace mazemill {
namespace {

// Hashes the image in which rows run along `across` and follow each other along `down`.
std::uint64_t hash_of_image(const Maze& maze, Move across, Move down, std::string& image) {
  std::array<char, Maze::open_bit + Maze::side_bits + 1> seen_as{};
  for (unsigned byte = 0; byte < seen_as.size(); ++byte) {
    seen_as[byte] =
        static_cast<char>(((byte >> index_of(across)) & 1U) |
                          (((byte >> index_of(down)) & 1U) << 1) | (byte & Maze::open_bit));
  }
  const Point heading = step_of(across) + step_of(down);
  const Point last = maze.size().last();
  const Size size = step_of(across).x != 0 ? maze.size() : Size{maze.height(), maze.width()};
  const std::uint8_t* bytes = maze.bytes().data();
  const Cell step = maze.offset(across);

  char* out = image.data();
  Cell row = maze.cell({heading.x > 0 ? 0 : last.x, heading.y > 0 ? 0 : last.y});
  for (int y = 0; y < size.height; ++y, row += maze.offset(down)) {
    Cell cell = row;
    for (int x = 0; x < size.width; ++x, cell += step) *out++ = seen_as[bytes[cell]];
  }
  return hash_of(image, shape_seed(maze.kind(), size));
}

}  // namespace

std::uint64_t canonical_hash(const Maze& maze) {
  std::string image(maze.size().cells(), '\0');
  std::uint64_t least = ~std::uint64_t{0};
  for (const Move horizontal : {Move::left, Move::right}) {
    for (const Move vertical : {Move::up, Move::down}) {
      least = std::min({least, hash_of_image(maze, horizontal, vertical, image),
                        hash_of_image(maze, vertical, horizontal, image)});
    }
  }
  return SplitMix64(least).next();  // the least of eight leans low; mixing evens it out
}

Split split_of(std::uint64_t canonical_hash) {
  const std::uint64_t tenth = canonical_hash % 10;
  if (tenth < 8) return Split::train;
  return tenth == 8 ? Split::val : Split::test;
}

}  // namespace mazemill
