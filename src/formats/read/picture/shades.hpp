// A decoded picture, at one byte a pixel.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "maze/raster.hpp"

namespace mazemill {

using Rgba = std::uint32_t;  ///< red in the lowest byte, then green, blue and alpha

/// All that matters about a colour: its family, and how light it is.
using Shade = std::uint8_t;

/// The four strong hues come first. A tint is nearly grey, and a deep colour is dark.
enum class Family : std::uint8_t { green, red, blue, other, tint, deep, grey };

inline constexpr std::array strong_hues{Family::green, Family::red, Family::blue, Family::other};
inline constexpr Shade black_shade = 0;
inline constexpr Shade white_shade = 127;

constexpr Family family_of(Shade shade) {
  if (shade < 128) return Family::grey;
  return static_cast<Family>(shade < 192 ? (shade - 128) / 16 : 4 + (shade - 192) / 32);
}
constexpr bool is_strong(Shade shade) { return family_of(shade) < Family::tint; }
/// From 0 to 255. For a strong hue it is that of the brightest channel.
constexpr int lightness_of(Shade shade) {
  return shade < 128 ? shade * 2 + 1 : shade < 192 ? shade % 16 * 16 + 8 : shade % 32 * 8 + 4;
}
constexpr bool is_dark(Shade shade) { return !is_strong(shade) && lightness_of(shade) < 128; }

class Shades {
 public:
  static constexpr std::size_t most_plain_colours = 16;  ///< besides black and white

  explicit Shades(Size size) : size_(size), pixels_(size.cells()) {}

  /// Paints a row from `first` to its end, at every `step`th pixel. Paper shows through alpha.
  void paint(Point first, int step, const Rgba* colours);
  void repaint(Shade from, Shade to);

  Size size() const { return size_; }
  std::span<const Shade> row(int y) const {
    return {&pixels_[static_cast<std::size_t>(y) * size_.width],
            static_cast<std::size_t>(size_.width)};
  }
  Shade at(Point p) const { return row(p.y)[p.x]; }
  std::uint64_t count(Shade shade) const { return counts_[shade]; }
  std::uint64_t count(Family family) const;
  /// Whether it has few colours, unlike a photograph or a smoothed drawing.
  bool is_plain() const { return colours_.size() <= most_plain_colours; }
  /// The greys between black and white that fill areas, rather than smooth edges.
  std::vector<Shade> flat_greys() const;

  bool has_layout_of_export = false;  ///< the file is laid out as we write ours

 private:
  Shade sort(Rgba colour);

  Size size_;
  std::vector<Shade> pixels_;
  std::array<std::uint64_t, 256> counts_{};
  std::vector<Rgba> colours_;
};

}  // namespace mazemill
