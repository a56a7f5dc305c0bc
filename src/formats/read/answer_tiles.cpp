// Finds the axis of classes, if there is one, and tells labels from a mask.
#include "formats/read/given_answer.hpp"

#include <algorithm>
#include <bitset>
#include <cmath>

namespace mazemill {
namespace {

struct Layout {
  std::size_t classes;
  std::size_t tile_stride;
  std::size_t class_stride;
};

std::optional<Layout> layout_of(Shape shape, Size raster) {
  std::erase(shape, 1);
  const auto is = [&](Shape other) {
    std::erase(other, 1);
    return shape == other;
  };
  const std::uint64_t height = raster.height;
  const std::uint64_t width = raster.width;
  const std::uint64_t tiles = raster.cells();
  for (const std::uint64_t classes : Shape{1, 2, label_classes}) {
    if (is({height, width, classes}) || is({tiles, classes})) return Layout{classes, classes, 1};
    if (is({classes, height, width}) || is({classes, tiles})) return Layout{classes, 1, tiles};
  }
  return std::nullopt;
}

// A mask may be scaled, but only labels have several whole numbers from 1 to 5, and no others.
bool look_like_labels(std::span<const double> values) {
  std::bitset<label_classes> present;
  for (const double value : values) {
    const double whole = std::round(value);
    if (whole < 0 || whole >= label_classes || std::abs(value - whole) > 0.01) return false;
    present.set(static_cast<std::size_t>(whole));
  }
  return (present >> 1).count() > 1;
}

}  // namespace

std::optional<GivenAnswer> answer_in_tiles(std::span<const double> values, Shape shape, Size raster,
                                           bool may_be_logits) {
  const std::optional<Layout> layout = layout_of(std::move(shape), raster);
  if (!layout) return std::nullopt;
  if (std::ranges::any_of(values, [](double value) { return std::isnan(value); }))
    return GivenAnswer{.fault = "malformed: a value is not a number"};
  const auto [classes, tile_stride, class_stride] = *layout;
  const auto [lowest, highest] = std::ranges::minmax(values);
  const bool are_logits = may_be_logits && lowest < 0 && -lowest >= std::min(0.5, highest);
  const double least_set = are_logits ? 0 : 0.5;
  GivenAnswer answer{.tiles = std::vector<std::uint8_t>(raster.cells()),
                     .are_labels = classes == 1 ? look_like_labels(values) : classes > 2};
  for (std::size_t tile = 0; tile < answer.tiles.size(); ++tile) {
    const double* scores = &values[tile * tile_stride];
    std::uint8_t& code = answer.tiles[tile];
    for (std::size_t next = 1; next < classes; ++next) {
      if (scores[next * class_stride] > scores[code * class_stride]) code = next;
    }
    if (classes == 1) code = answer.are_labels ? std::lround(*scores) : long{*scores >= least_set};
  }
  const auto is_faint = [](double value) { return value > 0 && value < 0.5; };
  if (classes == 1 && lowest < 0 && !are_logits && std::ranges::any_of(values, is_faint)) {
    for (const double value : values) answer.above_zero.push_back(std::uint8_t{value > 0});
  }
  return answer;
}

}  // namespace mazemill
