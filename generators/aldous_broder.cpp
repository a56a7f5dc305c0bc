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
    std::uint8_t* at = &maze.bytes()[Carver(maze, rng).random_cell()];
    const std::array offsets = signed_offsets(maze);
    RandomSteps steps(rng);
    const Move* next_step = steps.end();
    for (std::uint64_t unvisited = maze.size().cells() - 1; unvisited > 0;) {
      next_step = steps.ready(next_step);
      const Move step = *next_step++;
      std::uint8_t* next = at + offsets[index_of(step)];
      if (*next <= Maze::open_bit) [[unlikely]] {
        if (*next == 0) continue;
        *at |= bit_of(step);
        *next |= bit_of(opposite(step));
        --unvisited;
      }
      at = next;
    }
    steps.stop_at(next_step);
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
