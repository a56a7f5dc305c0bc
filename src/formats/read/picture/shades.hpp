// A decoded picture, at one byte a pixel.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "io/pictures.hpp"
#include "mazemill/options.hpp"

namespace mazemill {

/// All that matters about a colour: how colourful it is, its hue, and how light it is.
using Shade = std::uint8_t;

/// Only strong colours mean anything by themselves. Smoothing and JPEG wash them out.
enum class Strength : std::uint8_t { grey, strong, dull, tint };
enum class Hue : std::uint8_t { green, red, blue, other };

inline constexpr std::array hues{Hue::green, Hue::red, Hue::blue, Hue::other};
inline constexpr Shade black_shade = 0;
inline constexpr Shade white_shade = 63;
inline constexpr int middle_lightness = 128;
/// Lighter colours are tints of the paper, and darker ones may be a wall's.
inline constexpr int pale_lightness = 192;
inline constexpr int deep_lightness = 64;
/// The greys from 48 to 223, which hold the 128 and the 205 of robots' maps.
inline constexpr Shade darkest_middle_grey = 12;
inline constexpr Shade lightest_middle_grey = 55;

constexpr Strength strength_of(Shade shade) { return static_cast<Strength>(shade / 64); }
/// Grey has none.
constexpr Hue hue_of(Shade shade) { return static_cast<Hue>(shade / 16 % 4); }
constexpr bool is_strong(Shade shade) { return strength_of(shade) == Strength::strong; }
constexpr bool is_strong(Shade shade, Hue hue) { return is_strong(shade) && hue_of(shade) == hue; }
constexpr bool marks_end(Shade shade) { return is_strong(shade) && hue_of(shade) <= Hue::red; }
constexpr bool is_washed_out(Shade shade) { return strength_of(shade) > Strength::strong; }
/// From 0 to 255. For a strong colour it is that of the brightest channel.
constexpr int lightness_of(Shade shade) { return shade < 64 ? shade * 4 + 2 : shade % 16 * 16 + 8; }
constexpr bool is_dark(Shade shade) {
  return !is_strong(shade) && lightness_of(shade) < middle_lightness;
}
constexpr bool is_middle_grey(Shade shade) {
  return shade >= darkest_middle_grey && shade <= lightest_middle_grey;
}

using ShadeSet = std::array<bool, 256>;

template <class Test>
constexpr ShadeSet shades_that(Test test) {
  ShadeSet set{};
  for (int shade = 0; shade < 256; ++shade) set[shade] = test(static_cast<Shade>(shade));
  return set;
}

class Shades {
 public:
  static constexpr std::size_t most_plain_colours = 16;  ///< besides black and white

  explicit Shades(Size size) : size_(size), pixels_(size.cells()) {}

  /// Paints a row from `first` to its end, at every `step`th pixel. Paper shows through alpha.
  void paint(Point first, int step, const Rgba* colours);

  /// Light and dark change places. Marks stay, and a colour too common to be one turns dark.
  Shades negative() const;
  Shades with_grey(Grey grey) const;
  /// Every `step`th pixel from `first` on, as many as make this size.
  Shades part(Point first, Size size, int step = 1) const;

  Size size() const { return size_; }
  std::span<const Shade> row(int y) const {
    return {&pixels_[static_cast<std::size_t>(y) * size_.width],
            static_cast<std::size_t>(size_.width)};
  }
  Shade at(Point p) const { return row(p.y)[p.x]; }
  std::uint64_t count(Shade shade) const { return counts_[shade]; }
  std::uint64_t count(const ShadeSet& set) const;
  /// Of its strong shades.
  std::uint64_t count(Hue hue) const;
  /// Whether it has few colours, unlike a photograph or a smoothed drawing.
  bool is_plain() const { return colours_.size() <= most_plain_colours; }
  /// The first bright colour that is not plainly green, red or blue.
  std::optional<Point> first_strange() const { return first_strange_; }
  /// Whether a middle grey that is not its only wall fills areas, rather than smooths edges.
  bool has_grey_areas() const;

 private:
  Shade sort(Rgba colour, Point at);
  Shades repainted(const std::function<Shade(Shade)>& change) const;

  Size size_;
  std::vector<Shade> pixels_;
  std::array<std::uint64_t, 256> counts_{};
  std::vector<Rgba> colours_;
  std::optional<Point> first_strange_;
  Rgba last_colour_ = 0;
  Shade last_shade_ = white_shade;
};

}  // namespace mazemill
