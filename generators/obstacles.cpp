// Site percolation: each tile is blocked or not, independently of the others.
#include "generators/noise.hpp"
#include "generators/table.hpp"

namespace mazemill::generators {
namespace {

class Obstacles final : public Generator {
 public:
  explicit Obstacles(double density) : density_(density) {}

  void generate(Maze& maze, Rng& rng) override {
    fill_with_noise(open_, maze.size(), 1 - density_, rng);
    maze.assign_tiles(open_);
  }

 private:
  double density_;
  BitGrid open_;
};

}  // namespace

GeneratorInfo obstacles() {
  return {.name = "obstacles",
          .summary = "tiles blocked at random; long paths need density < 0.407",
          .kind = Kind::tiles,
          .scratch_bytes_per_cell = 0.125,
          .parameters = {Parameter::share("density", 0.25, "chance that a tile is blocked")},
          .make = [](const Arguments& arguments) {
            return std::make_unique<Obstacles>(arguments.number("density"));
          }};
}

}  // namespace mazemill::generators
