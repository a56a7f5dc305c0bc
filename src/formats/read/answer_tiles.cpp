// Finds the axis of classes, if there is one, and takes each tile's best.
#include "formats/read/given_answer.hpp"

#include <algorithm>
#include <cmath>

namespace mazemill {
namespace {

struct Axes {
  std::size_t classes;
  std::size_t tile_stride;
  std::size_t class_stride;
};

std::optional<Axes> axes_of(Shape shape, Size raster) {
  std::erase(shape, 1);
  const auto is = [&](Shape other) {
    std::erase(other, 1);
    return shape == other;
  };
  const std::uint64_t height = raster.height;
  const std::uint64_t width = raster.width;
  const std::uint64_t tiles = raster.cells();
  for (const std::uint64_t classes : Shape{1, 2, label_classes}) {
    if (is({height, width, classes}) || is({tiles, classes})) return Axes{classes, classes, 1};
    if (is({classes, height, width}) || is({classes, tiles})) return Axes{classes, 1, tiles};
  }
  return std::nullopt;
}

}  // namespace

std::optional<GivenAnswer> answer_in_tiles(std::vector<double> values, Shape shape, Size grid) {
  const std::optional<Axes> axes = axes_of(std::move(shape), grid);
  if (!axes) return std::nullopt;
  if (std::ranges::any_of(values, [](double value) { return std::isnan(value); }))
    return malformed("a value is not a number");
  const auto [classes, tile_stride, class_stride] = *axes;
  GivenAnswer answer;
  Marks& marks = answer.marks = {Marks::Form::values, grid, std::move(values)};
  if (classes == 1) return answer;
  std::vector<double> codes(grid.cells());
  for (std::size_t tile = 0; tile < codes.size(); ++tile) {
    const double* scores = &marks.tiles[tile * tile_stride];
    std::size_t best = 0;
    for (std::size_t next = 1; next < classes; ++next) {
      if (scores[next * class_stride] > scores[best * class_stride]) best = next;
    }
    codes[tile] = static_cast<double>(best);
  }
  marks = {classes == 2 ? Marks::Form::mask : Marks::Form::labels, grid, std::move(codes)};
  return answer;
}

}  // namespace mazemill
