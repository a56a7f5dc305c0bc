// Hunt-and-kill: walk at random until stuck, then hunt in reading order for an unvisited cell
// beside the tree. The first walk starts top left, so the first unvisited cell is always such a
// cell and the hunt never has to look back.
#include "generators/carver.hpp"
#include "generators/table.hpp"

namespace mazemill::generators {
namespace {

class HuntAndKill final : public Generator {
 public:
  void generate(Maze& maze, Rng& rng) override {
    Carver carver(maze, rng);
    maze.for_each_cell([&](Cell cell) {
      if (!carver.is_walled_in(cell)) return;
      if (const unsigned sides = carver.carved_sides(cell)) carver.carve(cell, carver.pick(sides));
      while (const unsigned sides = carver.walled_in_sides(cell)) {
        cell = carver.carve(cell, carver.pick(sides));
      }
    });
  }
};

}  // namespace

GeneratorInfo hunt_and_kill() {
  return {.name = "hunt-and-kill",
          .summary = "random walks restarted in reading order: long corridors",
          .perfect = true,
          .scratch_bytes_per_cell = 0,
          .make = [](const Arguments&) { return std::make_unique<HuntAndKill>(); },
          .shares_stream_between_splits = true};
}

}  // namespace mazemill::generators
