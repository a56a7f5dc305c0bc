// The recursive backtracker: a depth-first walk into a random unvisited neighbour. The stack keeps
// only cells that had another choice left, which are the only ones worth going back to.
#include <algorithm>

#include "generators/carver.hpp"
#include "generators/table.hpp"

namespace mazemill::generators {
namespace {

class Backtracker final : public Generator {
 public:
  void generate(Maze& maze, Rng& rng) override {
    Carver carver(maze, rng);
    std::size_t depth = 0;
    std::size_t room = stack_.size();
    Cell* stack = stack_.data();
    for (Cell cell = carver.random_cell();;) {
      unsigned choices = carver.walled_in_sides(cell);
      while (choices == 0) {
        if (depth == 0) return;
        cell = stack[--depth];
        choices = carver.walled_in_sides(cell);
      }
      if (depth == room) [[unlikely]] {
        room += std::min<std::size_t>(room + 1024, 1 << 20);
        stack_.resize(room);
        stack = stack_.data();
      }
      stack[depth] = cell;
      depth += static_cast<std::size_t>((choices & (choices - 1)) != 0);
      cell = carver.carve(cell, carver.pick(choices));
    }
  }

 private:
  std::vector<Cell> stack_;
};

}  // namespace

GeneratorInfo backtracker() {
  return {.name = "backtracker",
          .summary = "depth-first walk: long winding corridors, few dead ends",
          .perfect = true,
          .scratch_bytes_per_cell = 1,
          .make = [](const Arguments&) { return std::make_unique<Backtracker>(); }};
}

}  // namespace mazemill::generators
