// Sorts colours into shades.
#include "formats/read/picture/shades.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "core/fraction.hpp"

namespace mazemill {
namespace {

constexpr Rgba black = 0xFF000000;
constexpr Rgba white = 0xFFFFFFFF;

// The spread from a colour's least channel to its greatest. JPEG gives greys up to the first.
constexpr int least_spread_of_tint = 30;
constexpr int least_spread_of_dull = 70;
constexpr int least_spread_of_strange = 80;
constexpr int bright = 160;  // in its greatest channel
// How far a mark's own channel leads the others. Red needs more, to tell it from brown and pink,
// and its other two must be alike, to tell it from orange.
constexpr int least_greenness = 50;
constexpr int least_blueness = 60;
constexpr int least_redness = 100;
constexpr int imbalance_of_orange = 60;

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
  if (spread < least_spread_of_tint) return {static_cast<Shade>(lightness / 4)};
  const auto shade = [](Strength strength, Hue hue, int level) {
    return static_cast<Shade>(static_cast<int>(strength) * 64 + static_cast<int>(hue) * 16 +
                              level / 16);
  };
  const int greenness = green - std::max(red, blue);
  const int redness = red - std::max(green, blue);
  const int blueness = blue - std::max(red, green);
  if (greenness >= least_greenness) return {shade(Strength::strong, Hue::green, most)};
  if (redness >= least_redness && std::abs(green - blue) < imbalance_of_orange)
    return {shade(Strength::strong, Hue::red, most)};
  if (blueness >= least_blueness && blue >= bright)
    return {shade(Strength::strong, Hue::blue, most)};
  const Hue hue = greenness * 2 > spread     ? Hue::green
                  : redness * 3 > spread * 2 ? Hue::red
                  : blueness * 2 > spread    ? Hue::blue
                                             : Hue::other;
  const bool is_strange = spread >= least_spread_of_strange && most >= bright;
  if (is_strange && hue != Hue::red) return {shade(Strength::strong, Hue::other, most), true};
  return {shade(spread >= least_spread_of_dull ? Strength::dull : Strength::tint, hue, lightness),
          is_strange};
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

Shades Shades::repainted(const std::function<Shade(Shade)>& change) const {
  std::array<Shade, 256> table{};
  Shades changed = *this;
  changed.counts_ = {};
  for (int shade = 0; shade < 256; ++shade)
    changed.counts_[table[shade] = change(shade)] += counts_[shade];
  for (Shade& pixel : changed.pixels_) pixel = table[pixel];
  return changed;
}

Shades Shades::negative() const {
  const Hue hue = std::ranges::max(hues, {}, [&](Hue of) { return count(of); });
  const std::uint64_t light = size_.cells() - count(shades_that(is_dark));
  // Marks take little of a picture, and are never most of what is light in it.
  constexpr Fraction most_of_marks{1, 10};
  const Fraction least_of_light{Fraction(count(hue), size_.cells()) > most_of_marks ? 1U : 3U, 4};
  const bool is_ink = Fraction(count(hue), light) > least_of_light;
  Shades turned = repainted([&](Shade shade) -> Shade {
    if (strength_of(shade) == Strength::grey) return white_shade - shade;
    if (is_ink && (hue_of(shade) == hue || is_washed_out(shade)))
      return (255 - lightness_of(shade)) / 4;
    return is_strong(shade) ? shade | 15 : shade ^ 15;  // A mark's dim rim is no wall below it.
  });
  if (is_ink) turned.first_strange_.reset();
  return turned;
}

Shades Shades::with_grey(Grey grey) const {
  const Shade shade = grey == Grey::wall ? black_shade : white_shade;
  return repainted([&](Shade old) { return is_middle_grey(old) ? shade : old; });
}

Shades Shades::part(Point first, Size size, int step) const {
  Shades part(size);
  part.colours_ = colours_;
  part.first_strange_ = first_strange_;
  for (Shade* out = part.pixels_.data(); Shade & pixel : part.pixels_) {
    const auto index = static_cast<int>(&pixel - out);
    ++part.counts_[pixel = at(first + Point{index % size.width * step, index / size.width * step})];
  }
  return part;
}

std::uint64_t Shades::count(const ShadeSet& set) const {
  return std::inner_product(counts_.begin(), counts_.end(), set.begin(), std::uint64_t{0});
}

std::uint64_t Shades::count(Hue hue) const {
  return count(shades_that([&](Shade shade) { return is_strong(shade, hue); }));
}

bool Shades::has_grey_areas() const {
  constexpr int contrast = 8;
  constexpr Fraction darker_specks{1, 20};  // which do not make a second kind of wall
  const auto pixels_in = [&](int first, int end) {
    return std::reduce(counts_.begin() + first, counts_.begin() + end);
  };
  if (pixels_in(white_shade - 5, white_shade + 1) == 0) return false;
  // The edges of a smoothed drawing have every grey about as often, and a JPEG has
  // noise just below white.
  const std::uint64_t least =
      is_plain() ? 0 : std::max(count(shades_that(is_middle_grey)) / 2, size_.cells() / 100);
  for (Shade grey = darkest_middle_grey; is_middle_grey(is_plain() ? grey : grey + 3); ++grey) {
    const bool is_walls_own =
        is_dark(grey) && Fraction(pixels_in(0, grey - contrast), counts_[grey]) < darker_specks;
    if (counts_[grey] > 0 && pixels_in(grey - 1, grey + 2) > least && !is_walls_own) return true;
  }
  return false;
}

}  // namespace mazemill
