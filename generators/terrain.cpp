// Costs that are drawn one by one, or as value noise: random heights on a lattice, blended between
// its points. All is in integers, so that a seed gives the same terrain everywhere.
#include "generators/terrain.hpp"

#include <algorithm>
#include <bit>

namespace mazemill::generators {
namespace {

constexpr std::uint32_t whole_share = 256;

// Adds heights below `top` on a lattice of this pitch, which is a power of two.
void add_relief(Size size, int pitch, std::uint32_t top, Rng& rng,
                std::vector<std::uint16_t>& heights) {
  // The smoothstep 3t^2 - 2t^3 is level at both ends, so that the lattice leaves no creases.
  std::vector<std::uint32_t> shares(pitch);
  for (int t = 0; t < pitch; ++t)
    shares[t] = whole_share * t * t * (3 * pitch - 2 * t) / (pitch * pitch * pitch);
  const auto blend = [&](std::uint32_t from, std::uint32_t to, int at) {
    const std::uint32_t share = shares[at & (pitch - 1)];
    return (from * (whole_share - share) + to * share) / whole_share;
  };
  const int shift = std::countr_zero(static_cast<unsigned>(pitch));
  const int first_x = rng.between(0, pitch - 1);
  const int first_y = rng.between(0, pitch - 1);
  std::vector<std::uint32_t> above(size.width / pitch + 3);
  std::vector<std::uint32_t> below(above.size());
  std::vector<std::uint32_t> between(above.size());
  const auto next_row = [&] {
    above.swap(below);
    for (std::uint32_t& height : below) height = rng.below(top);
  };

  next_row();
  std::uint16_t* height = heights.data();
  for (int y = first_y; y < first_y + size.height; ++y) {
    if (y == first_y || y % pitch == 0) next_row();
    for (std::size_t i = 0; i < between.size(); ++i) between[i] = blend(above[i], below[i], y);
    for (int x = first_x; x < first_x + size.width; ++x)
      *height++ += blend(between[x >> shift], between[(x >> shift) + 1], x);
  }
}

}  // namespace

void random_terrain(Size size, int dearest, Rng& rng, std::vector<std::uint8_t>& costs) {
  costs.resize(size.cells());
  for (std::uint8_t& cost : costs) cost = 1 + rng.below(dearest);
}

// There are four to eight hills a side, until they are 64 cells apart, with smaller ones on them.
void hilly_terrain(Size size, int dearest, Rng& rng, std::vector<std::uint8_t>& costs) {
  const unsigned side = std::max(size.width, size.height);
  const auto pitch = static_cast<int>(std::clamp(std::bit_floor(side) / 4, 4U, 64U));
  std::vector<std::uint16_t> heights(size.cells());
  add_relief(size, pitch, 3 << 14, rng, heights);
  add_relief(size, pitch / 2, 1 << 14, rng, heights);

  // The lowest cell costs 1 and the highest the most.
  const auto [lowest, highest] = std::ranges::minmax(heights);
  const std::uint64_t scale = (std::uint64_t{1} << 32) * dearest / (highest - lowest + 1);
  costs.resize(heights.size());
  for (std::size_t i = 0; i < costs.size(); ++i)
    costs[i] = 1 + (((heights[i] - lowest) * scale) >> 32);
}

}  // namespace mazemill::generators
