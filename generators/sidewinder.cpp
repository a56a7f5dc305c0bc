// Sidewinder: the top row is one corridor. Coins cut every other row into runs, and each run opens
// upward from one of its cells. A word of coins cuts 64 cells.
#include <algorithm>
#include <bit>

#include "generators/table.hpp"

namespace mazemill::generators {
namespace {

class Sidewinder final : public Generator {
 public:
  void generate(Maze& maze, Rng& rng) override {
    right_.reset(maze.size());
    down_.reset(maze.size());
    std::ranges::fill(right_.row(0), ~std::uint64_t{0});
    for (int y = 1; y < maze.height(); ++y) {
      for (std::uint64_t& word : right_.row(y)) word = rng.next();
      right_.clear({maze.width() - 1, y});
      open_runs_upward(y, rng);
    }
    right_.trim();
    maze.assign_passages(right_, down_);
  }

 private:
  void open_runs_upward(int y, Rng& rng) {
    const int width = right_.size().width;
    int first = 0;
    for (int x = 0; x < width; x += 64) {
      for (std::uint64_t ends = ~right_.row(y)[x / 64]; ends != 0 && first < width;
           ends &= ends - 1) {
        const int last = x + std::countr_zero(ends);
        down_.set({rng.between(first, last), y - 1});
        first = last + 1;
      }
    }
  }

  BitGrid right_;
  BitGrid down_;
};

}  // namespace

GeneratorInfo sidewinder() {
  return {.name = "sidewinder",
          .summary = "runs along each row that open upward once: an open top row",
          .perfect = true,
          .scratch_bytes_per_cell = 0.25,
          .make = [](const Arguments&) { return std::make_unique<Sidewinder>(); }};
}

}  // namespace mazemill::generators
