// Finds a maze of single pixels inside its margin, and sorts them into walls, floor and ends.
#include "formats/read/picture/pixel_maze.hpp"

#include <algorithm>
#include <numeric>

#include "core/fraction.hpp"
#include "formats/read/picture/lattice.hpp"

namespace mazemill {
namespace {

constexpr std::uint64_t most_marks = 65536;
constexpr int least_side_of_scaled = 5;

void add_mark(Point pixel, Hue hue, Ends& ends, const ReadContext& context) {
  if (hue == Hue::red) return ends.marked.goals.push_back(pixel);
  if (ends.marked.start == pixel + Point{-1, 0} && !context.options.start)
    context.fail("the green start at {} is over a pixel wide; scale it down, or give `start`",
                 pixel);
  ends.mark_start(pixel, {}, context);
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
  // A drawing may have lines of one pixel, but not spaces of one too.
  constexpr Fraction least_single_runs{1, 4};
  return Fraction(single[0], runs[0]) > least_single_runs &&
         Fraction(single[1], runs[1]) > least_single_runs;
}

std::optional<Shades> inside_margin(const Shades& shades) {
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
  if (!trace_tiles(shades, true, tracing)) return std::nullopt;
  Shades inside = shades.part(tracing.lattice.middle_of({}), tracing.lattice.size());
  const ShadeSet marks = shades_that(marks_end);
  return inside.count(marks) == shades.count(marks) ? std::optional(std::move(inside))
                                                    : std::nullopt;
}

std::optional<Shades> scaled_down(const Shades& shades) {
  const auto [width, height] = shades.size();
  int scale = std::gcd(width, height);
  for (int y = 0; y < height && scale > 1; ++y) {
    const std::span<const Shade> row = shades.row(y);
    if (y > 0 && std::ranges::equal(row, shades.row(y - 1))) continue;
    scale = std::gcd(scale, y);
    for (int x = 1; x < width; ++x) scale = row[x] == row[x - 1] ? scale : std::gcd(scale, x);
  }
  const Size size{width / scale, height / scale};
  // A room in a small map of pixels often has even sides by chance.
  const bool is_sure = scale > 2 || width >= least_side_of_drawing || shades.count(Hue::green) > 0;
  if (scale == 1 || !is_sure || std::min(size.width, size.height) < least_side_of_scaled)
    return std::nullopt;
  return shades.part({}, size, scale);
}

BitGrid floor_of(const Shades& shades) {
  const ShadeSet is_open = shades_that(std::not_fn(is_dark));
  BitGrid open(shades.size());
  for (int y = 0; y < shades.size().height; ++y) {
    const Shade* pixels = shades.row(y).data();
    int left = shades.size().width;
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

Ends ends_in_pixels(const Shades& shades, const ReadContext& context) {
  const std::uint64_t marks = shades.count(shades_that(marks_end));
  if (marks > most_marks) context.refuse("not a maze: much of it is red or green");
  if (const std::optional<Point> pixel = shades.first_strange())
    context.fail("the pixel at {} is not dark, light, green, red or blue; paint it one of them",
                 *pixel);
  Ends ends;
  for (int y = 0; marks > 0 && y < shades.size().height; ++y) {
    const std::span<const Shade> row = shades.row(y);
    if (std::reduce(row.begin(), row.end(), Shade{0}, std::bit_or()) <= white_shade) continue;
    for (int x = 0; x < shades.size().width; ++x) {
      if (marks_end(row[x])) add_mark({x, y}, hue_of(row[x]), ends, context);
    }
  }
  return ends;
}

}  // namespace mazemill
