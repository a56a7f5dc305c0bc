// Aldous (1990) and Broder (1989): one random walk, which keeps the passage by which it first
// enters each cell. Every spanning tree has the same chance.
#include "generators/random_walk.hpp"
#include "generators/rooted_tree.hpp"
#include "generators/table.hpp"
#include "mazemill/scratch.hpp"

namespace mazemill::generators {
namespace {

class AldousBroder final : public RootedTree {
 public:
  void generate(Maze& maze, Rng& rng) override {
    root_ = no_root;
    if (carve_if_corridor(maze)) return;
    root_ = Carver(maze, rng).random_cell();
    resize_scratch(notes_, maze.slots());
    std::uint8_t* at = &maze.bytes()[root_];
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
        notes_[next - maze.bytes().data()] = index_of(opposite(step));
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
          .scratch_bytes_per_cell = 1,
          .make = [](const Arguments&) { return std::make_unique<AldousBroder>(); }};
}

}  // namespace mazemill::generators
