// Aldous (1990) and Broder (1989): one random walk, which keeps the passage by which it first
// enters each cell. Every spanning tree has the same chance.
#include "generators/carver.hpp"
#include "generators/random_walk.hpp"
#include "generators/table.hpp"

namespace mazemill::generators {
namespace {

class AldousBroder final : public Generator {
 public:
  void generate(Maze& maze, Rng& rng) override {
    if (carve_if_corridor(maze)) return;
    Carver carver(maze, rng);
    RandomSteps steps;
    Cell at = carver.random_cell();
    for (std::uint64_t unvisited = maze.size().cells() - 1; unvisited > 0;) {
      const Move step = steps.next(carver.rng);
      const Cell next = carver.neighbour(at, step);
      if (!maze.is_open(next)) continue;
      if (carver.is_walled_in(next)) {
        carver.carve(at, step);
        --unvisited;
      }
      at = next;
    }
  }
};

}  // namespace

GeneratorInfo aldous_broder() {
  return {.name = "aldous-broder",
          .summary = "one random walk: as uniform as wilson, but slower",
          .perfect = true,
          .scratch_bytes_per_cell = 0,
          .make = [](const Arguments&) { return std::make_unique<AldousBroder>(); }};
}

}  // namespace mazemill::generators
