// Tries each ink, frame and pair of periods, from the likeliest on, until the pixels bear one out.
#include "formats/read/picture/lattice.hpp"

#include <algorithm>
#include <cmath>

#include "formats/read/picture/periods.hpp"
#include "formats/read/picture/sampling.hpp"

namespace mazemill {
namespace {

using Periods = std::pair<Period, Period>;

// A wall and a corridor may be a tile each. Programs often draw a tile one pixel too large.
bool is_two_tiles(const Period& period) {
  const double excess = 2 * period.wall - period.pitch;
  return excess > -0.7 && excess < std::min(2.7, period.pitch / 2);
}

Period halved(Period period) {
  const double pitch = period.pitch / 2;
  return {period.origin, pitch, period.wall - pitch, period.used};
}

std::optional<Axis> axis_of_tiles(Period period, const Profile& profile) {
  if (period.wall > period.pitch / 2) period.wall -= period.pitch;
  if (std::abs(period.wall) > 1 + period.pitch / 4) return std::nullopt;
  if (period.wall < 0.5) {  // no lines, or light ones between dark tiles
    period.origin += period.wall / 2;
    period.wall = 0;
  }
  const auto line_at = [&](double pixel) {
    return std::round((pixel - period.origin - period.wall / 2) / period.pitch);
  };
  const double first = line_at(profile.outer.first);
  return Axis{period.origin + first * period.pitch, period.pitch, period.wall,
              static_cast<int>(line_at(profile.outer.end) - first)};
}

std::optional<Axis> axis_of_walls(const Period& period, const Profile& profile) {
  const double first = (profile.inner.first - period.wall - period.origin) / period.pitch;
  const double last = (profile.inner.end - period.origin) / period.pitch;
  const double slack = (1.2 + (period.pitch - period.wall) / 4) / period.pitch;
  if (period.wall < 0.4 || period.pitch - period.wall < 0.9 ||
      std::abs(first - std::round(first)) > slack || std::abs(last - std::round(last)) > slack)
    return std::nullopt;
  return Axis{period.origin + std::round(first) * period.pitch, period.pitch, period.wall,
              static_cast<int>(std::round(last) - std::round(first))};
}

// Square cells come first, and then the fewest cells.
std::vector<Periods> pairs_of_periods(const Frame& frame) {
  const bool is_wide = frame.x.outer.length() > frame.y.outer.length();
  const std::vector<Period> of_short = periods_of(is_wide ? frame.y : frame.x);
  if (of_short.empty()) return {};
  std::vector<Periods> pairs;
  for (const Period& of_long : periods_of(is_wide ? frame.x : frame.y)) {
    for (const Period& other : of_short)
      pairs.push_back(is_wide ? Periods{of_long, other} : Periods{other, of_long});
  }
  std::ranges::stable_sort(pairs, {}, [](const Periods& pair) {
    const auto [x, y] = pair;
    return std::pair(std::abs(x.pitch - y.pitch) > 0.5 + x.pitch / 20, -x.pitch * y.pitch);
  });
  pairs.resize(std::min<std::size_t>(pairs.size(), 12));
  return pairs;
}

class Search {
 public:
  explicit Search(const Shades& shades) : shades_(shades) {}

  // True once a reading leaves no doubt.
  bool try_ink(const Ink& ink) {
    for (const Frame& frame : frames_of(shades_, ink)) {
      for (const auto& [x, y] : pairs_of_periods(frame)) {
        const bool has_fit =
            try_tiles(ink, frame, x, y) ||
            (is_two_tiles(x) && is_two_tiles(y) && try_tiles(ink, frame, halved(x), halved(y))) ||
            try_walls(ink, frame, x, y);
        // A finer lattice would only trace the doubtful strokes as walls.
        if (has_fit) return best->doubts.empty();
      }
    }
    return false;
  }

  std::optional<Tracing> best;

 private:
  static bool is_proven(const Period& x, const Period& y) {
    return std::min(x.used, y.used) >= 0.75;
  }

  bool try_tiles(const Ink& ink, const Frame& frame, const Period& x, const Period& y) {
    const std::optional<Axis> columns = axis_of_tiles(x, frame.x);
    const std::optional<Axis> rows = axis_of_tiles(y, frame.y);
    if (ink.is_light || !columns || !rows) return false;
    Tracing tracing{{Kind::tiles, *columns, *rows}, ink};
    return sample_tiles(shades_, is_proven(x, y), tracing) && keep(std::move(tracing));
  }

  bool try_walls(const Ink& ink, const Frame& frame, const Period& x, const Period& y) {
    const std::optional<Axis> columns = axis_of_walls(x, frame.x);
    const std::optional<Axis> rows = axis_of_walls(y, frame.y);
    if (!columns || !rows) return false;
    Tracing tracing{{Kind::walls, *columns, *rows}, ink};
    if (!sample_walls(shades_, frame, is_proven(x, y), tracing)) return false;
    // Light is floor unless it can only be thin walls.
    if (ink.is_light && (x.wall * 1.5 > columns->corridor() || tracing.gaps.size() > 2))
      return false;
    return keep(std::move(tracing));
  }

  bool keep(Tracing tracing) {
    if (!best || tracing.doubts.size() < best->doubts.size()) best = std::move(tracing);
    return true;
  }

  const Shades& shades_;
};

bool has_blank_edge(const Shades& shades) {
  const Point last = shades.size().last();
  const auto is_blank = [&](Point at, Move along) {
    for (; shades.size().contains(at); at = at + step_of(along)) {
      if (is_dark(shades.at(at))) return false;
    }
    return true;
  };
  return is_blank({}, Move::right) || is_blank({}, Move::down) || is_blank(last, Move::left) ||
         is_blank(last, Move::up);
}

}  // namespace

std::optional<Tracing> trace_lattice(const Shades& shades) {
  const std::vector<Ink> inks = inks_of(shades);
  Search search(shades);
  for (const Ink& ink : inks) {
    if (search.try_ink(ink)) break;
  }
  // Thin light walls on a dark ground also pass for narrow corridors between thick walls.
  const std::optional<Tracing>& found = search.best;
  if (found && inks.back().is_light && found->lattice.x.wall > 1.5 * found->lattice.x.corridor()) {
    Search of_light(shades);
    of_light.try_ink(inks.back());
    if (of_light.best) return std::move(of_light.best);
  }
  return std::move(search.best);
}

bool is_fine_grained(const Shades& shades) {
  std::array<std::uint64_t, 2> runs{};
  std::array<std::uint64_t, 2> single{};
  const int step = shades.size().height / 200 * 2 + 1;
  for (int y = 0; y < shades.size().height; y += step) {
    const std::span<const Shade> row = shades.row(y);
    for (std::size_t x = 1, first = 0; x < row.size(); ++x) {
      if (is_dark(row[x]) == is_dark(row[first])) continue;
      ++runs[is_dark(row[first]) ? 1 : 0];
      if (x == first + 1) ++single[is_dark(row[first]) ? 1 : 0];
      first = x;
    }
  }
  return single[0] * 4 > runs[0] && single[1] * 4 > runs[1];
}

std::optional<Tracing> trace_inside_margin(const Shades& shades) {
  if (!has_blank_edge(shades)) return std::nullopt;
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
  Tracing tracing{{Kind::tiles, axis_of(frames.back().x.outer), axis_of(frames.back().y.outer)},
                  ink};
  return sample_tiles(shades, true, tracing) ? std::optional(std::move(tracing)) : std::nullopt;
}

}  // namespace mazemill
