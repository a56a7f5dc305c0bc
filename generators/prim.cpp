// The "Prim" of maze makers: a random cell of the frontier joins a random neighbour in the tree.
// (Prim's algorithm on random edge weights would give Kruskal's mazes.)
#include "generators/carver.hpp"
#include "generators/table.hpp"

namespace mazemill::generators {
namespace {

class Prim final : public Generator {
 public:
  void generate(Maze& maze, Rng& rng) override {
    unlisted_.assign(maze.bytes().begin(), maze.bytes().end());
    Carver carver(maze, rng);
    std::size_t count = 0;
    const auto list_neighbours = [&](Cell cell) {
      if (frontier_.size() < count + 4) frontier_.resize(2 * count + 4);
      for (const Move side : straight_moves) {
        const Cell next = carver.neighbour(cell, side);
        frontier_[count] = next;
        count += unlisted_[next] / Maze::open_bit;
        unlisted_[next] = 0;
      }
    };

    const Cell root = carver.random_cell();
    unlisted_[root] = 0;
    list_neighbours(root);
    while (count > 0) {
      Cell& chosen = frontier_[carver.rng.below(count)];
      const Cell cell = chosen;
      chosen = frontier_[--count];
      const unsigned sides = carver.carved_sides(cell);
      carver.carve(cell, sides != 0 ? carver.pick(sides) : side_facing(carver, cell, root));
      list_neighbours(cell);
    }
  }

 private:
  // Before the first passage the root does not look carved.
  static Move side_facing(const Carver& carver, Cell cell, Cell root) {
    for (const Move side : {Move::left, Move::up, Move::right}) {
      if (carver.neighbour(cell, side) == root) return side;
    }
    return Move::down;
  }

  std::vector<std::uint8_t> unlisted_;
  std::vector<Cell> frontier_;
};

}  // namespace

GeneratorInfo prim() {
  return {.name = "prim",
          .summary = "grows from a random frontier cell: radial, with the most dead ends",
          .perfect = true,
          .scratch_bytes_per_cell = 1,
          .make = [](const Arguments&) { return std::make_unique<Prim>(); },
          .shares_stream_between_splits = true};
}

}  // namespace mazemill::generators
