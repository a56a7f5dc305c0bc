// Eller's algorithm: a row at a time, knowing only which of its cells are already connected. Each
// such set is a ring of columns in order. Sets cannot interleave in a plane, so a cell is
// connected to its right neighbour exactly when that neighbour follows it in its ring.
#include <numeric>

#include "generators/table.hpp"

namespace mazemill::generators {
namespace {

class Eller final : public Generator {
 public:
  void generate(Maze& maze, Rng& rng) override {
    after_.resize(maze.width());
    std::iota(after_.begin(), after_.end(), 0);
    before_ = after_;
    for (int y = 0; y < maze.height(); ++y) {
      const bool last_row = y + 1 == maze.height();
      for (int x = 0; x + 1 < maze.width(); ++x) {
        if (after_[x] != x + 1 && (last_row || rng.coin())) {
          unite_with_next(x);
          maze.carve(maze.cell({x, y}), Move::right);
        }
      }
      for (int x = 0; x < maze.width() && !last_row; ++x) {
        // The last cell left in a set has to go down, or the set would be cut off.
        if (after_[x] == x || rng.coin()) {
          maze.carve(maze.cell({x, y}), Move::down);
        } else {
          leave_set(x);
        }
      }
    }
  }

 private:
  void link(int first, int second) {
    after_[first] = second;
    before_[second] = first;
  }

  void unite_with_next(int x) {
    link(before_[x + 1], after_[x]);
    link(x, x + 1);
  }

  void leave_set(int x) {
    link(before_[x], after_[x]);
    link(x, x);
  }

  std::vector<int> after_;
  std::vector<int> before_;
};

}  // namespace

GeneratorInfo eller() {
  return {.name = "eller",
          .summary = "a row at a time, joining and dropping on the toss of a coin",
          .perfect = true,
          .scratch_bytes_per_cell = 0,
          .make = [](const Arguments&) { return std::make_unique<Eller>(); }};
}

}  // namespace mazemill::generators
