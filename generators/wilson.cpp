// Wilson's algorithm (1996): loop-erased random walks, which give every spanning tree the same
// chance. A walk notes in each cell how it last left it, so loops erase themselves.
#include "generators/carver.hpp"
#include "generators/random_walk.hpp"
#include "generators/table.hpp"

namespace mazemill::generators {
namespace {

class Wilson final : public Generator {
 public:
  void generate(Maze& maze, Rng& rng) override {
    if (carve_if_corridor(maze)) return;
    notes_.assign(maze.slots(), outside);
    Note* notes = notes_.data();
    maze.for_each_cell([&](Cell cell) { notes[cell] = Note{}; });
    // Any root gives the same distribution, and walks find the centre soonest.
    notes[maze.cell({maze.width() / 2, maze.height() / 2})] = in_tree;

    Carver carver(maze, rng);
    RandomSteps steps;
    maze.for_each_cell([&](Cell first) {
      if (notes[first] == in_tree) return;
      for (Cell at = first;;) {
        const Move step = steps.next(carver.rng);
        const Cell next = carver.neighbour(at, step);
        notes[at] = static_cast<Note>(step);
        if (notes[next] < in_tree) [[likely]] {
          at = next;
        } else if (notes[next] == in_tree) {
          break;
        }
      }
      for (Cell at = first; notes[at] != in_tree;) {
        const auto step = static_cast<Move>(notes[at]);
        notes[at] = in_tree;
        at = carver.carve(at, step);
      }
    });
  }

 private:
  // Below `in_tree`, the move by which a walk last left the cell.
  enum Note : std::uint8_t { in_tree = 4, outside };

  std::vector<Note> notes_;
};

}  // namespace

GeneratorInfo wilson() {
  return {.name = "wilson",
          .summary = "loop-erased random walks: every perfect maze is equally likely",
          .perfect = true,
          .scratch_bytes_per_cell = 1,
          .make = [](const Arguments&) { return std::make_unique<Wilson>(); }};
}

}  // namespace mazemill::generators
