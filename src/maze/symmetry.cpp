// Hashes a layout's images under the symmetries of the square.
#include "maze/symmetry.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "maze/hash.hpp"
#include "maze/packing.hpp"
#include "mazemill/rng.hpp"

namespace mazemill {
namespace {

// A maze's bytes, turned so that its rows run along `across` and follow each other along `down`.
class Turned {
 public:
  Turned(const Maze& maze, bool with_costs)
      : maze_(maze),
        with_costs_(with_costs),
        bytes_(maze.size().cells()),
        image_(bytes_.size(), '\0') {}

  /// The lesser hash of that image and of its upside-down twin.
  std::uint64_t least_hash(Move across, Move down) {
    const Size size = step_of(across).x != 0 ? maze_.size() : Size{maze_.height(), maze_.width()};
    const std::uint8_t* bytes = maze_.bytes().data();
    const Cell step = maze_.offset(across);
    std::uint8_t* out = bytes_.data();
    Cell row = first_cell(across, down);
    for (int y = 0; y < size.height; ++y, row += maze_.offset(down)) {
      Cell cell = row;
#pragma GCC unroll 4
      for (int x = 0; x < size.width; ++x, cell += step) *out++ = bytes[cell];
    }
    const std::uint64_t upright = hash(size, across, down);
    for (std::uint8_t* top = bytes_.data(); top < (out -= size.width); top += size.width)
      std::swap_ranges(top, top + size.width, out);
    return std::min(upright, hash(size, across, opposite(down)));
  }

 private:
  Cell first_cell(Move across, Move down) const {
    const Point heading = step_of(across) + step_of(down);
    const Point last = maze_.size().last();
    return maze_.cell({heading.x > 0 ? 0 : last.x, heading.y > 0 ? 0 : last.y});
  }

  // Tests, and no table or shift, so that the loop is a vector's.
  std::uint64_t hash(Size size, Move across, Move down) {
    const auto seen = [onward = static_cast<std::uint8_t>(bit_of(across)),
                       downward = static_cast<std::uint8_t>(bit_of(down))](std::uint8_t byte) {
      return static_cast<char>(((byte & onward) != 0 ? 1 : 0) | ((byte & downward) != 0 ? 2 : 0) |
                               (byte & Maze::open_bit));
    };
    std::ranges::transform(bytes_, image_.begin(), seen);
    std::uint64_t hash = hash_of(image_, shape_seed(maze_.kind(), size));
    if (!with_costs_) return hash;
    std::vector<float> costs(size.width);
    Cell row = first_cell(across, down);
    for (int y = 0; y < size.height; ++y, row += maze_.offset(down)) {
      for (Cell at = row; float& cost : costs)
        cost = hashed_cost(maze_, std::exchange(at, maze_.neighbour(at, across)));
      hash = hash_of({reinterpret_cast<const char*>(costs.data()), costs.size() * sizeof(float)},
                     hash);
    }
    return hash;
  }

  const Maze& maze_;
  bool with_costs_;
  std::vector<std::uint8_t> bytes_;
  std::string image_;
};

std::uint64_t least_of_images(const Maze& maze, bool with_costs) {
  Turned turned(maze, with_costs);
  std::uint64_t least = ~std::uint64_t{0};
  for (const Move across : straight_moves)
    least = std::min(least,
                     turned.least_hash(across, step_of(across).x != 0 ? Move::down : Move::right));
  return SplitMix64(least).next();  // the least of eight leans low; mixing evens it out
}

}  // namespace

std::uint64_t canonical_hash(const Maze& maze) { return least_of_images(maze, false); }

std::uint64_t canonical_hash_with_costs(const Maze& maze) {
  return least_of_images(maze, has_relief(maze));
}

}  // namespace mazemill
