// Looks at the middle of each cell, and crosses each line at many places.
#include "formats/read/picture/sampler.hpp"

#include <algorithm>
#include <cmath>

#include "core/fraction.hpp"

namespace mazemill {
namespace {

// Shares of the middle of a cell. A tile may have a grid line's rim in it, and a wall maze's cell
// none.
constexpr double most_ink_in_open_tile = 0.1;
constexpr double most_ink_in_open_cell = 0.03;
constexpr double least_ink_in_wall = 0.75;
constexpr double solid = 0.9;
// Of a wall's whole ink. Smoothing may spread a thin one so that only half is met.
constexpr double least_ink_of_crossing = 0.36;
// A thinner wall has no pixel of pure ink, so a colour that covers most of a side can hide it.
constexpr double faint_wall = 1.8;
constexpr Fraction hiding_colour{2, 3};

// The pixels whose centres lie between the two, and at least the one in the middle.
Stretch pixels_between(double from, double to, int limit) {
  Stretch pixels{static_cast<int>(std::ceil(from - 0.5)), static_cast<int>(std::floor(to + 0.5))};
  if (pixels.length() <= 0) {
    pixels.first = static_cast<int>(std::floor((from + to) / 2));
    pixels.end = pixels.first + 1;
  }
  return {std::clamp(pixels.first, 0, limit - 1), std::clamp(pixels.end, 1, limit)};
}

double share_of(const Shades& shades, Stretch columns, Stretch rows, const ShadeSet& set) {
  std::int64_t count = 0;
  for (int row = rows.first; row < rows.end; ++row) {
    for (const Shade shade : shades.row(row).subspan(columns.first, columns.length()))
      count += set[shade] ? 1 : 0;
  }
  return static_cast<double>(count) / columns.length() / rows.length();
}

}  // namespace

Windows::Windows(const Axis& axis, int limit) : widths(axis.cells + 1, std::max(axis.wall, 1.0)) {
  const double spare = std::max(axis.corridor() - 1, 0.0) / 2;
  const double slack = std::min(0.9 + axis.pitch / 40, spare);
  const double rim = std::min(std::max(axis.corridor() / 4, slack + 0.3), axis.corridor() / 2);
  for (int i = 0; i <= axis.cells; ++i) {
    const double start = axis.line_start(i);
    lines.push_back(pixels_between(start - slack, start + axis.wall + slack, limit));
    bare_lines.push_back(pixels_between(start - slack / 3, start + axis.wall + slack / 3, limit));
    if (i == axis.cells) break;
    cores.push_back(pixels_between(start + axis.wall + rim, start + axis.pitch - rim, limit));
    corridors.push_back(
        pixels_between(start + axis.wall + slack, start + axis.pitch - slack, limit));
  }
}

void Windows::fit_to(const Profile& profile) {
  const int thickest = static_cast<int>(std::ceil(widths.front())) + 2;
  const auto [first, end] = profile.inner;
  bare_lines.front() = lines.front() = {std::max(profile.outer.first, first - thickest), first};
  bare_lines.back() = lines.back() = {end, std::min(profile.outer.end, end + thickest)};
  widths.front() = std::min<double>(widths.front(), lines.front().length());
  widths.back() = std::min<double>(widths.back(), lines.back().length());
  for (std::vector<Stretch>* cells : {&cores, &corridors}) {
    cells->front().first = std::clamp(first, cells->front().first, cells->front().end - 1);
    cells->back().end = std::clamp(end, cells->back().first + 1, cells->back().end);
  }
}

// Those that paint hides are neither inked nor blank.
struct Sampler::Crossings {
  int inked = 0;
  int blank = 0;
  int stained = 0;  // pixels of paint so dark that they may be wall
  int coloured = 0;

  Seen verdict() const {
    return blank >= 2 * inked ? Seen::blank : inked >= 2 * blank ? Seen::inked : Seen::unclear;
  }
};

Sampler::Sampler(const Shades& shades, const Tracing& tracing)
    : x(tracing.lattice.x, shades.size().width),
      y(tracing.lattice.y, shades.size().height),
      shades_(shades),
      ink_(tracing.ink),
      fills_(shades_that([&](Shade shade) {
        // Where nothing has washed colours out, a dark tile is wall in any hue.
        if (ink_.is_stain[shade])
          return is_dark(shade) && shades.is_plain() && tracing.lattice.kind == Kind::tiles;
        return ink_.wall[shade] > Ink::full / 2;
      })),
      has_faint_walls_(tracing.lattice.x.wall < faint_wall && !shades.is_plain()) {}

Seen Sampler::cell(Point at, Kind kind) const {
  const double share = share_of(shades_, x.cores[at.x], y.cores[at.y], fills_);
  if (share <= (kind == Kind::tiles ? most_ink_in_open_tile : most_ink_in_open_cell))
    return Seen::blank;
  return share >= least_ink_in_wall ? Seen::inked : Seen::unclear;
}

bool Sampler::is_empty_or_solid(Point at) const {
  const Seen seen = cell(at, Kind::walls);
  if (seen != Seen::inked) return seen == Seen::blank;
  const ShadeSet full = shades_that([&](Shade shade) { return ink_.wall[shade] == Ink::full; });
  return share_of(shades_, x.corridors[at.x], y.corridors[at.y], full) > solid;
}

Seen Sampler::side(Point at, Move which, const Ink::Table& amounts) const {
  const bool is_upright = which == Move::left;
  const Windows& along = is_upright ? y : x;
  const Windows& across = is_upright ? x : y;
  const int cell = is_upright ? at.y : at.x;
  const int line = is_upright ? at.x : at.y;
  const double enough = least_ink_of_crossing * Ink::full * across.widths[line];
  Crossings met = cross(across.lines[line], along.cores[cell], is_upright, amounts, enough);
  if (met.coloured == 0) return met.verdict();
  // The rim of a round mark reaches into the middle of a side, but not to its ends.
  met = cross(across.bare_lines[line], along.corridors[cell], is_upright, amounts, enough);
  const bool is_frame = line == 0 || line == std::ssize(across.cores);
  return is_frame || met.inked > met.blank
             ? met.verdict()
             : under_colour(at, which, met, along.corridors[cell].length());
}

// For a side that shows no clear wall along its length.
Seen Sampler::under_colour(Point at, Move which, const Crossings& met, int length) const {
  const auto is_cell_painted = [&](Point cell) {
    return share_of(shades_, x.cores[cell.x], y.cores[cell.y], ink_.is_paint) > 0;
  };
  const auto is_post_painted = [&](Point post) {
    return share_of(shades_, x.lines[post.x], y.lines[post.y], ink_.is_paint) > solid;
  };
  if (met.stained * 2 > length) return Seen::unclear;
  if (has_faint_walls_ && Fraction(met.coloured, length) > hiding_colour) return Seen::hidden;
  if (met.inked + met.blank > 0) return met.verdict();
  // Paint on the line alone may be a wall, and paint that covers the posts too may cover one.
  if (!is_cell_painted(at) && !is_cell_painted(at + step_of(which))) return Seen::unclear;
  const Point other = at + step_of(which == Move::left ? Move::down : Move::right);
  return is_post_painted(at) && is_post_painted(other) ? Seen::hidden : Seen::blank;
}

// Crosses a line at each pixel of `along`. A wall is met every time, and a stray stroke is not.
Sampler::Crossings Sampler::cross(Stretch across, Stretch along, bool is_upright,
                                  const Ink::Table& amounts, double enough) const {
  Crossings met;
  for (int i = along.first; i < along.end; ++i) {
    int amount = 0;
    bool has_paint = false;
    bool has_stain = false;
    for (int j = across.first; j < across.end; ++j) {
      const Shade shade = shades_.at(is_upright ? Point{j, i} : Point{i, j});
      amount += amounts[shade];
      has_paint |= ink_.is_paint[shade];
      has_stain |= ink_.is_stain[shade];
      met.stained += static_cast<int>(ink_.is_paint[shade] && is_dark(shade) &&
                                      lightness_of(shade) < deep_lightness);
    }
    met.inked += static_cast<int>(amount >= enough);
    met.blank += static_cast<int>(amount < enough && !has_paint);
    met.coloured += static_cast<int>(has_paint || has_stain);
  }
  return met;
}

}  // namespace mazemill
