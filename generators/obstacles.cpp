// Site percolation: each tile is blocked or not, independently of the others.
#include "generators/bit_generator.hpp"
#include "generators/noise.hpp"
#include "generators/table.hpp"

namespace mazemill::generators {
namespace {

class Obstacles final : public BitGenerator {
 public:
  explicit Obstacles(double density) : noise_(1 - density) {}

  BitGrid& draw_tiles(Size size, Rng& rng) override {
    noise_.fill(open_, size, rng);
    return open_;
  }

 private:
  Noise noise_;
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
