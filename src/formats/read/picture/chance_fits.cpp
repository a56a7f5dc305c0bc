// Holds each pixel of a small lattice's cells against the maze that was read.
#include "formats/read/picture/lattice.hpp"

#include <algorithm>
#include <cmath>

#include "core/fraction.hpp"

namespace mazemill {
namespace {

// In pixels. A pitch that is fitted to exact lines is off by less.
constexpr double rounding_of_fit = 0.01;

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

bool is_whole(double pixels) { return std::abs(pixels - std::round(pixels)) < rounding_of_fit; }

}  // namespace

bool may_fit_by_chance(const Shades& shades, const Tracing& tracing) {
  // Scattered pixels make no lattice so coarse or so large, and have no shades between.
  constexpr double sure_pitch = 12;
  constexpr int most_cells_by_chance = 24;
  constexpr int reach_of_middling = 96;  // from middle grey
  // A drawing this large may have a few misfits, from rounded lines or a mark.
  constexpr int most_cells_of_tiny = 12;
  constexpr double least_pitch_of_drawing = 4;
  constexpr double least_length_of_drawing = 30;
  constexpr Fraction misfits_for_each_cell{1, 8};
  // Below both of these, even an exact fit is common.
  constexpr int fewest_telling_cells = 3;
  constexpr double least_telling_pitch = 6;

  const auto [kind, x, y] = tracing.lattice;
  const double pitch = std::min(x.pitch, y.pitch);
  const int cells = std::min(x.cells, y.cells);
  const ShadeSet middling = shades_that([](Shade shade) {
    return !is_strong(shade) &&
           std::abs(lightness_of(shade) - middle_lightness) < reach_of_middling;
  });
  if (pitch >= sure_pitch || cells > most_cells_by_chance || shades.count(middling) > 0)
    return false;
  const double length = std::max(x.pitch * x.cells, y.pitch * y.cells);
  if (cells > most_cells_of_tiny ||
      (pitch >= least_pitch_of_drawing && length >= least_length_of_drawing))
    return misfits_of(shades, tracing) > misfits_for_each_cell.of(tracing.maze.size().cells());
  const bool is_regular = is_whole(x.pitch) && is_whole(x.wall) &&
                          std::abs(x.pitch - y.pitch) + std::abs(x.wall - y.wall) < rounding_of_fit;
  return !is_regular || (cells < fewest_telling_cells && pitch < least_telling_pitch) ||
         misfits_of(shades, tracing) > 0;
}

}  // namespace mazemill
