// Finds a maze of single pixels inside its margin, and sorts them into walls, floor and ends.
#include "formats/read/picture/pixel_maze.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "formats/read/ends.hpp"
#include "formats/read/picture/tracing.hpp"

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

// Visits the green and the red pixels, in reading order.
template <class Visit>
void for_each_mark(const Shades& shades, Visit visit) {
  if (shades.count(shades_that(marks_end)) == 0) return;
  for (int y = 0; y < shades.size().height; ++y) {
    const std::span<const Shade> row = shades.row(y);
    if (std::reduce(row.begin(), row.end(), Shade{0}, std::bit_or()) <= white_shade) continue;
    for (int x = 0; x < shades.size().width; ++x) {
      if (marks_end(row[x])) visit(Point{x, y}, hue_of(row[x]));
    }
  }
}

Ends marked_ends(const Shades& shades, Point corner, const Reading& reading) {
  Ends ends(reading);
  for_each_mark(shades, [&](Point pixel, Hue hue) {
    const Point cell{pixel.x - corner.x, pixel.y - corner.y};
    if (hue == Hue::red) return ends.mark_goal(cell, {});
    if (pixel.x > 0 && is_strong(shades.at(pixel + Point{-1, 0}), hue) && !reading.options.start) {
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

bool is_fine_grained(const Shades& shades) {
  std::array<std::uint64_t, 2> runs{};
  std::array<std::uint64_t, 2> single{};
  const int step = shades.size().height / 200 * 2 + 1;
  for (int y = 0; y < shades.size().height; y += step) {
    const std::span<const Shade> row = shades.row(y);
    for (std::size_t x = 1, first = 0; x < row.size(); ++x) {
      if (is_dark(row[x]) == is_dark(row[first])) continue;
      if (first > 0) {  // and so no margin
        ++runs[is_dark(row[first]) ? 1 : 0];
        if (x == first + 1) ++single[is_dark(row[first]) ? 1 : 0];
      }
      first = x;
    }
  }
  return single[0] * 4 > runs[0] && single[1] * 4 > runs[1];
}

std::optional<Tracing> trace_inside_margin(const Shades& shades) {
  if (blank_edges(shades) == 0) return std::nullopt;
  Ink ink;
  for (int shade = 0; shade < 256; ++shade) {
    ink.wall[shade] = ink.line[shade] = is_dark(shade) ? Ink::full : 0;
    ink.is_paint[shade] = is_strong(shade);
  }
  const std::vector<Frame> frames = frames_of(shades, ink);
  if (frames.empty()) return std::nullopt;
  const auto axis_of = [](Stretch pixels) {
    return Axis{.origin = static_cast<double>(pixels.first), .cells = pixels.length()};
  };
  Tracing tracing{{Kind::tiles, axis_of(frames[0].x.outer), axis_of(frames[0].y.outer)}, ink};
  return trace_tiles(shades, true, tracing) ? std::optional(std::move(tracing)) : std::nullopt;
}

MarkedMaze read_pixels(Shades shades, Stretch columns, Stretch rows, const Reading& reading) {
  reading.checked_size({}, columns.length(), rows.length());
  if (shades.count(shades_that(marks_end)) > most_marks)
    reading.refuse({}, "not a maze: much of it is red or green");
  if (const std::optional<Point> pixel = shades.first_strange()) {
    reading.fail({}, fmt::format("the pixel at {},{} is not dark, light, green, red or blue; paint "
                                 "it one of them",
                                 pixel->x, pixel->y));
  }
  reading.assume("each pixel is taken for a tile, and dark ones for wall");
  if (shades.count(shades_that(is_dark)) == 0)
    reading.warn("pictures with no wall", {}, "no pixel is dark, so there are no walls");
  const Ends ends = marked_ends(shades, {columns.first, rows.first}, reading);
  const BitGrid open = floor_of(shades, columns, rows);
  shades = Shades({});
  return ends.settle_tiles(open);
}

}  // namespace mazemill
