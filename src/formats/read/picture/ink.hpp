// Which of a picture's shades its walls are drawn in.
#pragma once

#include <array>
#include <vector>

#include "formats/read/picture/shades.hpp"

namespace mazemill {

/// One guess at it.
struct Ink {
  static constexpr int full = 255;
  using Table = std::array<std::uint8_t, 256>;

  Table wall{};         ///< how much of a pixel of each shade is wall
  Table line{};         ///< the same, unless faint grid lines count too
  ShadeSet is_paint{};  ///< a colour that marks something, and hides what is below
  ShadeSet is_stain{};  ///< a washed-out colour that is not the walls' or the paper's
};

/// The likeliest comes first. Empty if there is no contrast.
std::vector<Ink> inks_of(const Shades& shades);

}  // namespace mazemill
