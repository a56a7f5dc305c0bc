// Sorts colours into shades.
#include "formats/read/picture/shades.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>

namespace mazemill {
namespace {

constexpr Rgba black = 0xFF000000;
constexpr Rgba white = 0xFFFFFFFF;

Shade shade_of(Rgba colour) {
  const auto alpha = static_cast<int>(colour >> 24);
  const auto over_white = [&](int shift) {
    return (static_cast<int>((colour >> shift) & 255U) * alpha + 255 * (255 - alpha)) / 255;
  };
  const int red = over_white(0);
  const int green = over_white(8);
  const int blue = over_white(16);
  const int most = std::max({red, green, blue});
  const int spread = most - std::min({red, green, blue});
  const int lightness = (299 * red + 587 * green + 114 * blue) / 1000;
  const auto strong = [&](Family hue) { return 128 + static_cast<int>(hue) * 16 + most / 16; };
  if (spread < 24) return lightness / 2;
  if (green - std::max(red, blue) >= 50) return strong(Family::green);
  if (red - std::max(green, blue) >= 100 && std::abs(green - blue) < 60) return strong(Family::red);
  if (blue - std::max(red, green) >= 60 && blue >= 160) return strong(Family::blue);
  if (spread < 80) return 192 + lightness / 8;
  return most < 160 ? 224 + lightness / 8 : strong(Family::other);
}

}  // namespace

Shade Shades::sort(Rgba colour) {
  if (is_plain() && colour >> 24 != 0 && std::ranges::count(colours_, colour) == 0)
    colours_.push_back(colour);
  const Shade shade = shade_of(colour);
  ++counts_[shade];
  return shade;
}

void Shades::paint(Point first, int step, const Rgba* colours) {
  Shade* row = &pixels_[static_cast<std::size_t>(first.y) * size_.width];
  std::uint64_t whites = 0;
  std::uint64_t blacks = 0;
  // Black and white come by chance in a fine maze, so no branch tells them apart.
  for (int x = first.x, width = size_.width; x < width; x += step, ++colours) {
    const auto is_white = static_cast<unsigned>(*colours == white);
    const auto is_black = static_cast<unsigned>(*colours == black);
    whites += is_white;
    blacks += is_black;
    row[x] = is_white + is_black == 0 ? sort(*colours) : is_white * white_shade;
  }
  counts_[white_shade] += whites;
  counts_[black_shade] += blacks;
}

void Shades::repaint(Shade from, Shade to) {
  std::ranges::replace(pixels_, from, to);
  counts_[to] += counts_[from];
  counts_[from] = 0;
}

std::uint64_t Shades::count(Family family) const {
  std::uint64_t sum = 0;
  for (int shade = 0; shade < 256; ++shade) sum += family_of(shade) == family ? counts_[shade] : 0;
  return sum;
}

std::vector<Shade> Shades::flat_greys() const {
  constexpr Shade first_middle = 24;
  constexpr Shade first_light = 112;
  const auto pixels_in = [&](int first, int end) {
    return std::reduce(counts_.begin() + first, counts_.begin() + end);
  };
  if (pixels_in(first_light + 4, white_shade + 1) == 0) return {};
  std::vector<Shade> greys;
  for (Shade shade = first_middle; shade < first_light; ++shade) {
    if (counts_[shade] > 0) greys.push_back(shade);
  }
  // Where nothing is darker, the darkest grey is the walls' own.
  if (pixels_in(0, first_middle) == 0 && !greys.empty() && is_dark(greys.front()))
    greys.erase(greys.begin());
  if (greys.size() <= 2) return greys;
  const std::uint64_t least =
      std::max(pixels_in(first_middle, first_light) / 2, size_.cells() / 100);
  std::erase_if(greys, [&](Shade shade) { return counts_[shade] <= least; });
  return greys;
}

}  // namespace mazemill
