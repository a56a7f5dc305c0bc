// The growing tree: extend the newest active cell, or a random one, and retire cells with nowhere
// to go. A retired cell leaves a hole, so the list keeps its order at constant amortised cost.
#include "generators/rooted_tree.hpp"
#include "generators/table.hpp"
#include "mazemill/scratch.hpp"

namespace mazemill::generators {
namespace {

class GrowingTree final : public RootedTree {
 public:
  explicit GrowingTree(double newest) : newest_(newest) {}

  void generate(Maze& maze, Rng& rng) override {
    Carver carver(maze, rng);
    active_.assign(1, root_ = carver.random_cell());
    resize_scratch(notes_, maze.slots());
    holes_ = 0;
    while (!active_.empty()) {
      const std::size_t chosen = choose(carver.rng);
      const Cell cell = active_[chosen];
      if (const unsigned sides = carver.walled_in_sides(cell)) {
        const Move side = carver.pick(sides);
        active_.push_back(carver.carve(cell, side));
        notes_[active_.back()] = index_of(opposite(side));
      } else {
        retire(chosen);
      }
    }
  }

 private:
  static constexpr Cell hole = 0;  // a border slot, never a cell

  std::size_t choose(Rng& rng) const {
    if (rng.chance(newest_)) return active_.size() - 1;
    for (;;) {
      const std::size_t chosen = rng.below(active_.size());
      if (active_[chosen] != hole) return chosen;
    }
  }

  void retire(std::size_t position) {
    active_[position] = hole;
    ++holes_;
    for (; !active_.empty() && active_.back() == hole; --holes_) active_.pop_back();
    constexpr std::size_t entries_a_hole = 4;  // With more holes, too many picks would miss.
    if (entries_a_hole * holes_ > active_.size()) holes_ -= std::erase(active_, hole);
  }

  double newest_;
  std::vector<Cell> active_;
  std::size_t holes_ = 0;
};

}  // namespace

GeneratorInfo growing_tree() {
  return {.name = "growing-tree",
          .summary = "extends the newest cell or a random one: from corridors to bushes",
          .perfect = true,
          .scratch_bytes_per_cell = 5,
          .parameters = {Parameter::share("newest", 0.5, "chance of taking the newest cell")},
          .make =
              [](const Arguments& arguments) {
                return std::make_unique<GrowingTree>(arguments.number("newest"));
              },
          .shares_stream_between_splits = true};
}

}  // namespace mazemill::generators
