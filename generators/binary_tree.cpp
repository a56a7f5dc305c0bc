// The binary tree: every cell opens up or to the right, on the toss of a coin where it can do both.
// A word of coins settles 64 cells.
#include <algorithm>

#include "generators/table.hpp"

namespace mazemill::generators {
namespace {

class BinaryTree final : public Generator {
 public:
  void generate(Maze& maze, Rng& rng) override {
    right_.reset(maze.size());
    down_.reset(maze.size());
    std::ranges::fill(right_.row(0), ~std::uint64_t{0});
    for (int y = 1; y < maze.height(); ++y) {
      for (std::size_t word = 0; word < right_.row(y).size(); ++word) {
        const std::uint64_t coins = rng.next();
        right_.row(y)[word] = coins;
        down_.row(y - 1)[word] = ~coins;
      }
      down_.set({maze.width() - 1, y - 1});
    }
    right_.trim();
    down_.trim();
    maze.assign_passages(right_, down_);
  }

 private:
  BitGrid right_;
  BitGrid down_;
};

}  // namespace

GeneratorInfo binary_tree() {
  return {.name = "binary-tree",
          .summary = "each cell opens up or right: a strong diagonal grain",
          .perfect = true,
          .scratch_bytes_per_cell = 0.25,
          .make = [](const Arguments&) { return std::make_unique<BinaryTree>(); }};
}

}  // namespace mazemill::generators
