// Sorts colours into shades.
#include "formats/read/picture/shades.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>

namespace mazemill {
namespace {

constexpr Rgba black = 0xFF000000;
constexpr Rgba white = 0xFFFFFFFF;

struct Sorted {
  Shade shade;
  bool is_strange = false;
};

Sorted sorted(Rgba colour) {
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
  if (spread < 30) return {static_cast<Shade>(lightness / 4)};
  const auto shade = [](Strength strength, Hue hue, int level) {
    return static_cast<Shade>(static_cast<int>(strength) * 64 + static_cast<int>(hue) * 16 +
                              level / 16);
  };
  const int greenness = green - std::max(red, blue);
  const int redness = red - std::max(green, blue);
  const int blueness = blue - std::max(red, green);
  if (greenness >= 50) return {shade(Strength::strong, Hue::green, most)};
  if (redness >= 100 && std::abs(green - blue) < 60)
    return {shade(Strength::strong, Hue::red, most)};
  if (blueness >= 60 && blue >= 160) return {shade(Strength::strong, Hue::blue, most)};
  const Hue hue = greenness * 2 > spread     ? Hue::green
                  : redness * 3 > spread * 2 ? Hue::red
                  : blueness * 2 > spread    ? Hue::blue
                                             : Hue::other;
  const bool is_strange = spread >= 80 && most >= 160;
  if (is_strange && hue != Hue::red) return {shade(Strength::strong, Hue::other, most), true};
  return {shade(spread >= 70 ? Strength::dull : Strength::tint, hue, lightness), is_strange};
}

}  // namespace

Shade Shades::sort(Rgba colour, Point at) {
  if (colour != last_colour_) {
    if (is_plain() && colour >> 24 != 0 && std::ranges::count(colours_, colour) == 0)
      colours_.push_back(colour);
    last_colour_ = colour;
    const auto [shade, is_strange] = sorted(colour);
    last_shade_ = shade;
    if (is_strange && !first_strange_) first_strange_ = at;
  }
  ++counts_[last_shade_];
  return last_shade_;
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
    row[x] = is_white + is_black == 0 ? sort(*colours, {x, first.y}) : is_white * white_shade;
  }
  counts_[white_shade] += whites;
  counts_[black_shade] += blacks;
}

void Shades::repaint(Shade from, Shade to) {
  std::ranges::replace(pixels_, from, to);
  counts_[to] += counts_[from];
  counts_[from] = 0;
}

std::uint64_t Shades::count(const ShadeSet& set) const {
  return std::inner_product(counts_.begin(), counts_.end(), set.begin(), std::uint64_t{0});
}

std::uint64_t Shades::count(Hue hue) const {
  return count(shades_that([&](Shade shade) { return is_strong(shade, hue); }));
}

std::vector<Shade> Shades::flat_greys() const {
  constexpr Shade first_middle = 12;
  constexpr Shade first_light = 56;
  constexpr int contrast = 8;
  const auto pixels_in = [&](int first, int end) {
    return std::reduce(counts_.begin() + first, counts_.begin() + end);
  };
  if (pixels_in(first_light + 2, white_shade + 1) == 0) return {};
  const std::uint64_t least =
      is_plain() ? 0 : std::max(pixels_in(first_middle, first_light) / 2, size_.cells() / 100);
  std::vector<Shade> greys;
  for (Shade grey = first_middle; grey < first_light; ++grey) {
    const bool is_walls_own = is_dark(grey) && pixels_in(0, grey - contrast) * 20 < counts_[grey];
    if (counts_[grey] > least && !is_walls_own) greys.push_back(grey);
  }
  // Many of them are the edges of a smoothed drawing.
  return greys.size() <= 3 ? greys : std::vector<Shade>();
}

}  // namespace mazemill
