// Recursive division: a wall with one door splits a chamber across its longer side, and so on until
// the chambers are corridors. The walls already stand here, so only doors and corridors are carved.
#include "generators/table.hpp"

namespace mazemill::generators {
namespace {

class Division final : public Generator {
 public:
  void generate(Maze& maze, Rng& rng) override {
    chambers_.assign(1, {{0, 0}, maze.size().last()});
    while (!chambers_.empty()) {
      const auto [first, last] = chambers_.back();
      chambers_.pop_back();
      const int across = last.x - first.x;
      const int along = last.y - first.y;
      if (across == 0 || along == 0) {
        for (int x = first.x; x < last.x; ++x) maze.carve(maze.cell({x, first.y}), Move::right);
        for (int y = first.y; y < last.y; ++y) maze.carve(maze.cell({first.x, y}), Move::down);
      } else if (across > along || (across == along && rng.coin())) {
        const int x = rng.between(first.x, last.x - 1);
        maze.carve(maze.cell({x, rng.between(first.y, last.y)}), Move::right);
        chambers_.push_back({{x + 1, first.y}, last});
        chambers_.push_back({first, {x, last.y}});
      } else {
        const int y = rng.between(first.y, last.y - 1);
        maze.carve(maze.cell({rng.between(first.x, last.x), y}), Move::down);
        chambers_.push_back({{first.x, y + 1}, last});
        chambers_.push_back({first, {last.x, y}});
      }
    }
  }

 private:
  struct Chamber {
    Point first;
    Point last;
  };

  std::vector<Chamber> chambers_;
};

}  // namespace

GeneratorInfo division() {
  return {.name = "division",
          .summary = "recursive division: long straight walls with one door each",
          .perfect = true,
          .scratch_bytes_per_cell = 0,
          .make = [](const Arguments&) { return std::make_unique<Division>(); },
          .shares_stream_between_splits = true};
}

}  // namespace mazemill::generators
