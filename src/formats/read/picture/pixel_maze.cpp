// Sorts pixels into walls, floor and ends.
#include "formats/read/picture/pixel_maze.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "formats/read/ends.hpp"

namespace mazemill {
namespace {

constexpr std::uint64_t most_marks = 65536;

BitGrid floor_of(const Shades& shades, Stretch columns, Stretch rows) {
  std::array<std::uint8_t, 256> is_open{};
  for (int shade = 0; shade < 256; ++shade) is_open[shade] = is_dark(shade) ? 0 : 1;
  BitGrid open({columns.length(), rows.length()});
  for (int y = 0; y < rows.length(); ++y) {
    const Shade* pixels = &shades.row(rows.first + y)[columns.first];
    int left = columns.length();
    for (std::uint64_t& word : open.row(y)) {
      std::uint64_t bits = 0;
      for (int bit = 0; bit < std::min(left, 64); ++bit)
        bits |= std::uint64_t{is_open[*pixels++]} << bit;
      word = bits;
      left -= 64;
    }
  }
  return open;
}

// Visits the pixels of the strong hues from `first` to `last`, in reading order.
template <class Visit>
void for_each_of(const Shades& shades, Family first, Family last, Visit visit) {
  if (shades.count(first) + shades.count(last) == 0) return;
  for (int y = 0; y < shades.size().height; ++y) {
    const std::span<const Shade> row = shades.row(y);
    if (std::ranges::max(row) <= white_shade) continue;
    for (int x = 0; x < shades.size().width; ++x) {
      if (const Family hue = family_of(row[x]); hue >= first && hue <= last)
        visit(Point{x, y}, hue);
    }
  }
}

Ends marked_ends(const Shades& shades, Point corner, const Reading& reading) {
  Ends ends(reading);
  for_each_of(shades, Family::green, Family::red, [&](Point pixel, Family hue) {
    const Point cell{pixel.x - corner.x, pixel.y - corner.y};
    if (hue == Family::red) return ends.mark_goal(cell, {});
    if (pixel.x > 0 && family_of(shades.at(pixel + Point{-1, 0})) == hue &&
        !reading.options.start) {
      reading.fail(
          {}, fmt::format("the green start at {},{} is several pixels wide; scale the picture down "
                          "to one pixel a tile, or choose with `start` X,Y",
                          cell.x, cell.y));
    }
    ends.mark_start(cell, {});
  });
  return ends;
}

}  // namespace

MarkedMaze read_pixels(Shades shades, Stretch columns, Stretch rows, const Reading& reading) {
  reading.checked_size({}, columns.length(), rows.length());
  if (shades.count(Family::green) + shades.count(Family::red) > most_marks)
    reading.refuse({}, "not a maze: much of it is red or green");
  for_each_of(shades, Family::other, Family::other, [&](Point pixel, Family) {
    reading.fail({}, fmt::format("the pixel at {},{} is not dark, light, green, red or blue; paint "
                                 "it one of them",
                                 pixel.x, pixel.y));
  });
  reading.assume("each pixel is taken for a tile, and dark ones for wall");
  bool has_wall = false;
  for (int shade = 0; shade < 256; ++shade) has_wall |= is_dark(shade) && shades.count(shade) > 0;
  if (!has_wall)
    reading.warn("pictures with no wall", {}, "no pixel is dark, so there are no walls");
  const Ends ends = marked_ends(shades, {columns.first, rows.first}, reading);
  const BitGrid open = floor_of(shades, columns, rows);
  shades = Shades({});
  return ends.settle_tiles(open);
}

}  // namespace mazemill
