// Bond percolation: each wall is open or not, independently of the others.
#include "generators/noise.hpp"
#include "generators/table.hpp"

namespace mazemill::generators {
namespace {

class Percolation final : public Generator {
 public:
  explicit Percolation(double open) : noise_(open) {}

  void generate(Maze& maze, Rng& rng) override {
    noise_.fill(right_, maze.size(), rng);
    noise_.fill(down_, maze.size(), rng);
    maze.assign_passages(right_, down_);
  }

 private:
  Noise noise_;
  BitGrid right_;
  BitGrid down_;
};

}  // namespace

GeneratorInfo percolation() {
  return {.name = "percolation",
          .summary = "walls open at random: loops and islands; long paths need open > 0.5",
          .scratch_bytes_per_cell = 0.25,
          .parameters = {Parameter::share("open", 0.6, "chance that a wall is open")},
          .make = [](const Arguments& arguments) {
            return std::make_unique<Percolation>(arguments.number("open"));
          }};
}

}  // namespace mazemill::generators
