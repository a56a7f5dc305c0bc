// Holds each pixel of a small lattice's cells against the maze that was read.
#include "formats/read/picture/lattice.hpp"

#include <algorithm>
#include <cmath>

namespace mazemill {
namespace {

// The cell that a pixel's centre lies in, or -1 if it lies on a line or at the brink of one.
int cell_clear_of_lines(int pixel, const Axis& axis) {
  constexpr double brink = 0.3;
  const double cell = std::floor((pixel + 0.5 - axis.origin) / axis.pitch);
  const double offset = pixel + 0.5 - axis.origin - cell * axis.pitch;
  return offset < axis.wall + brink || offset > axis.pitch - brink ? -1 : static_cast<int>(cell);
}

std::uint64_t misfits_of(const Shades& shades, const Tracing& tracing) {
  std::uint64_t misfits = 0;
  for (Point pixel; pixel.y < shades.size().height; ++pixel.y) {
    const int row = cell_clear_of_lines(pixel.y, tracing.lattice.y);
    for (pixel.x = 0; row >= 0 && row < tracing.maze.height() && pixel.x < shades.size().width;
         ++pixel.x) {
      const Point cell{cell_clear_of_lines(pixel.x, tracing.lattice.x), row};
      const bool is_inked = tracing.ink.wall[shades.at(pixel)] > 0;
      misfits += static_cast<int>(tracing.maze.size().contains(cell) &&
                                  is_inked == tracing.maze.is_open(cell));
    }
  }
  return misfits;
}

bool is_whole(double pixels) { return std::abs(pixels - std::round(pixels)) < 0.01; }

}  // namespace

bool may_fit_by_chance(const Shades& shades, const Tracing& tracing) {
  const auto [kind, x, y] = tracing.lattice;
  const double pitch = std::min(x.pitch, y.pitch);
  const int cells = std::min(x.cells, y.cells);
  const ShadeSet middling = shades_that(
      [](Shade shade) { return !is_strong(shade) && std::abs(lightness_of(shade) - 128) < 96; });
  if (pitch >= 12 || cells > 24 || shades.count(middling) > 0) return false;
  if (cells > 12 || (pitch >= 4 && std::max(x.pitch * x.cells, y.pitch * y.cells) >= 30))
    return misfits_of(shades, tracing) > tracing.maze.size().cells() / 8;
  const bool is_regular = is_whole(x.pitch) && is_whole(x.wall) &&
                          std::abs(x.pitch - y.pitch) + std::abs(x.wall - y.wall) < 0.01;
  return !is_regular || (cells < 3 && pitch < 6) || misfits_of(shades, tracing) > 0;
}

}  // namespace mazemill
