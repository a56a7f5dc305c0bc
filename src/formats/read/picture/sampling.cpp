// Looks at the middle of each cell, and at each line between two cells.
#include "formats/read/picture/sampling.hpp"

#include <algorithm>
#include <cmath>

namespace mazemill {
namespace {

// Both of the last two are doubts. An unclear side is taken for a wall, and a hidden one is not.
enum class Seen : std::uint8_t { blank, inked, unclear, hidden };

// Those that paint hides are neither inked nor blank.
struct Crossings {
  int inked = 0;
  int blank = 0;
  int stained = 0;  // pixels of paint so dark that they may be wall
  int coloured = 0;

  Seen verdict() const {
    return blank >= 2 * inked ? Seen::blank : inked >= 2 * blank ? Seen::inked : Seen::unclear;
  }
};

// The pixels whose centres lie between the two, and at least the one in the middle.
Stretch pixels_between(double from, double to, int limit) {
  Stretch pixels{static_cast<int>(std::ceil(from - 0.5)), static_cast<int>(std::floor(to + 0.5))};
  if (pixels.length() <= 0) {
    pixels.first = static_cast<int>(std::floor((from + to) / 2));
    pixels.end = pixels.first + 1;
  }
  return {std::clamp(pixels.first, 0, limit - 1), std::clamp(pixels.end, 1, limit)};
}

// Which pixels to look at along one axis.
struct Windows {
  std::vector<Stretch> cores;       // the middle of each cell
  std::vector<Stretch> corridors;   // nearly all of it
  std::vector<Stretch> lines;       // with room for a line that is a little out of place
  std::vector<Stretch> bare_lines;  // with hardly any
  std::vector<double> widths;       // of each line

  Windows(const Axis& axis, int limit) : widths(axis.cells + 1, std::max(axis.wall, 1.0)) {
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

  // The frame may be thicker or thinner than the walls.
  void fit_to(const Profile& profile) {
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
};

class Sampler {
 public:
  Sampler(const Shades& shades, const Tracing& tracing)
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
        has_faint_walls_(tracing.lattice.x.wall < 1.8 && !shades.is_plain()) {}

  Seen cell(Point at, Kind kind) const {
    const double share =
        share_of(x.cores[at.x], y.cores[at.y], [&](Shade shade) { return fills_[shade]; });
    return share <= (kind == Kind::tiles ? 0.1 : 0.03) ? Seen::blank
           : share >= 0.75                             ? Seen::inked
                                                       : Seen::unclear;
  }

  // For a cell between walls. One that is only shaded, or crossed by a stroke, is not solid.
  bool is_empty_or_solid(Point at) const {
    const Seen seen = cell(at, Kind::walls);
    if (seen != Seen::inked) return seen == Seen::blank;
    const auto is_full = [&](Shade shade) { return ink_.wall[shade] == Ink::full; };
    return share_of(x.corridors[at.x], y.corridors[at.y], is_full) > 0.9;
  }

  // The left or upper side of a cell, which may be one past the last.
  Seen side(Point at, Move which, const Ink::Table& amounts) const {
    const bool is_upright = which == Move::left;
    const Windows& along = is_upright ? y : x;
    const Windows& across = is_upright ? x : y;
    const int cell = is_upright ? at.y : at.x;
    const int line = is_upright ? at.x : at.y;
    const double enough = 0.36 * Ink::full * across.widths[line];
    Crossings met = cross(across.lines[line], along.cores[cell], is_upright, amounts, enough);
    if (met.coloured == 0) return met.verdict();
    // The rim of a round mark reaches into the middle of a side, but not to its ends.
    met = cross(across.bare_lines[line], along.corridors[cell], is_upright, amounts, enough);
    const bool is_frame = line == 0 || line == std::ssize(across.cores);
    return is_frame || met.inked > met.blank
               ? met.verdict()
               : under_colour(at, which, met, along.corridors[cell].length());
  }

  Windows x;
  Windows y;

 private:
  template <class Test>
  double share_of(Stretch columns, Stretch rows, Test test) const {
    std::int64_t count = 0;
    for (int row = rows.first; row < rows.end; ++row)
      count +=
          std::ranges::count_if(shades_.row(row).subspan(columns.first, columns.length()), test);
    return static_cast<double>(count) / columns.length() / rows.length();
  }

  double painted_share(Stretch columns, Stretch rows) const {
    return share_of(columns, rows, [&](Shade shade) { return ink_.is_paint[shade]; });
  }
  bool is_post_painted(Point at) const { return painted_share(x.lines[at.x], y.lines[at.y]) > 0.9; }
  bool is_cell_painted(Point at) const { return painted_share(x.cores[at.x], y.cores[at.y]) > 0; }

  // For a side that shows no clear wall along its length.
  Seen under_colour(Point at, Move which, const Crossings& met, int length) const {
    if (met.stained * 2 > length) return Seen::unclear;
    if (has_faint_walls_ && met.coloured * 3 > length * 2) return Seen::hidden;
    if (met.inked + met.blank > 0) return met.verdict();
    // Paint on the line alone may be a wall, and paint that covers the posts too may cover one.
    if (!is_cell_painted(at) && !is_cell_painted(at + step_of(which))) return Seen::unclear;
    const Point other = at + step_of(which == Move::left ? Move::down : Move::right);
    return is_post_painted(at) && is_post_painted(other) ? Seen::hidden : Seen::blank;
  }

  // Crosses a line at each pixel of `along`. A wall is met every time, and a stray stroke is not.
  Crossings cross(Stretch across, Stretch along, bool is_upright, const Ink::Table& amounts,
                  double enough) const {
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
        met.stained +=
            static_cast<int>(ink_.is_paint[shade] && is_dark(shade) && lightness_of(shade) < 64);
      }
      met.inked += static_cast<int>(amount >= enough);
      met.blank += static_cast<int>(amount < enough && !has_paint);
      met.coloured += static_cast<int>(has_paint || has_stain);
    }
    return met;
  }

  const Shades& shades_;
  const Ink& ink_;
  ShadeSet fills_;
  bool has_faint_walls_;  // a smoothed line of one pixel hardly shows beside a colour
};

// A letter or an arrow in a cell or two is no reason to give up.
bool has_too_many_doubts(const Tracing& tracing) {
  const std::uint64_t cells = tracing.lattice.size().cells();
  return tracing.doubts.size() > std::min(2 + cells / 25, cells / 4);
}

bool is_framed(std::size_t gaps, Size size) {
  return gaps <= std::max<std::size_t>(3, (size.width + size.height) / 5);
}

// The share of the inner posts that a wall touches. It is small on a lattice that is too fine.
double posts_in_use(const Maze& maze) {
  std::uint64_t used = 0;
  for (int y = 1; y < maze.height(); ++y) {
    for (int x = 1; x < maze.width(); ++x)
      used += static_cast<int>(!maze.can_move(maze.cell({x, y}), Move::up_left));
  }
  return static_cast<double>(used) / (maze.width() - 1) / (maze.height() - 1);
}

// The passages for each cell: 1 in a perfect maze, and 0 in an empty table.
double passages_per_cell(const Maze& maze) {
  std::uint64_t ends = 0;
  maze.for_each_cell([&](Cell cell) { ends += std::popcount(maze.sides(cell)); });
  return static_cast<double>(ends) / 2 / static_cast<double>(maze.size().cells());
}

// Carves the cell's left and upper sides if they are open, and notes its gaps. False if in doubt.
bool sample_sides(const Sampler& sampler, Point at, Tracing& tracing) {
  bool is_clear = true;
  for (const Move side : {Move::up, Move::left, Move::right, Move::down}) {
    const bool is_border = !tracing.maze.size().contains(at + step_of(side));
    const bool is_far = side == Move::right || side == Move::down;
    if (is_far && !is_border) continue;
    const Seen seen = is_far ? sampler.side(at + step_of(side), opposite(side), tracing.ink.wall)
                             : sampler.side(at, side, tracing.ink.wall);
    is_clear &= seen == Seen::blank || seen == Seen::inked;
    if (seen == Seen::inked || seen == Seen::unclear) continue;
    is_border ? tracing.gaps.push_back({at, side})
              : tracing.maze.carve(tracing.maze.cell(at), side);
  }
  return is_clear;
}

// Of the lines between floor tiles. A grid has them all, and plain tiles have none.
double share_of_lines_drawn(const Sampler& sampler, const Tracing& tracing) {
  const Maze& maze = tracing.maze;
  double lines = 0;
  double drawn = 0;
  maze.for_each_cell([&](Cell cell) {
    for (const Move side : {Move::left, Move::up}) {
      if (!maze.can_move(cell, side)) continue;
      ++lines;
      drawn += sampler.side(maze.point(cell), side, tracing.ink.line) == Seen::inked ? 1 : 0;
    }
  });
  return drawn / std::max(lines, 1.0);
}

// Whether some corridors are one tile wide, as they are not on a lattice that is too fine.
bool has_narrow_corridors(const Maze& maze) {
  constexpr unsigned across = bit_of(Move::left) | bit_of(Move::right);
  std::uint64_t open = 0;
  std::uint64_t narrow = 0;
  maze.for_each_cell([&](Cell cell) {
    open += static_cast<int>(maze.is_open(cell));
    narrow += static_cast<int>(maze.sides(cell) == across ||
                               maze.sides(cell) == (across ^ Maze::side_bits));
  });
  return narrow * 10 > open;
}

// The middle of each opening in a frame of tiles, however wide, that leads inside.
std::vector<Gap> openings_of(const Maze& maze) {
  std::vector<Gap> gaps;
  const Point last = maze.size().last();
  for (const Move side : straight_moves) {
    const Point step = step_of(side == Move::up || side == Move::down ? Move::right : Move::down);
    std::vector<Point> opening;
    Point at{side == Move::right ? last.x : 0, side == Move::down ? last.y : 0};
    for (; maze.size().contains(at) || !opening.empty(); at = at + step) {
      if (maze.is_open(at) && maze.is_open(at + step_of(opposite(side)))) {
        opening.push_back(at);
      } else if (!opening.empty()) {
        gaps.push_back({opening[opening.size() / 2], side});
        opening.clear();
      }
    }
  }
  std::ranges::sort(gaps, {}, [](const Gap& gap) { return std::pair(gap.cell.y, gap.cell.x); });
  return gaps;
}

}  // namespace

bool sample_walls(const Shades& shades, const Frame& frame, bool is_proven, Tracing& tracing) {
  const Size size = tracing.lattice.size();
  if (std::min(size.width, size.height) < 2) return false;
  Sampler sampler(shades, tracing);
  sampler.x.fit_to(frame.x);
  sampler.y.fit_to(frame.y);
  tracing.maze.reset(Kind::walls, size);
  for (Point at; at.y < size.height; ++at.y) {
    for (at.x = 0; at.x < size.width; ++at.x) {
      if (!sample_sides(sampler, at, tracing) || !sampler.is_empty_or_solid(at))
        tracing.doubts.push_back(at);
    }
    if (has_too_many_doubts(tracing) || !is_framed(tracing.gaps.size(), size)) return false;
  }
  return passages_per_cell(tracing.maze) >= 0.5 && (is_proven || posts_in_use(tracing.maze) >= 0.7);
}

bool sample_tiles(const Shades& shades, bool is_proven, Tracing& tracing) {
  const Size size = tracing.lattice.size();
  if (std::min(size.width, size.height) < 3) return false;
  const Sampler sampler(shades, tracing);
  BitGrid open(size);
  for (Point at; at.y < size.height; ++at.y) {
    for (at.x = 0; at.x < size.width; ++at.x) {
      const Seen seen = sampler.cell(at, Kind::tiles);
      if (seen != Seen::inked) open.set(at);
      if (seen == Seen::unclear) tracing.doubts.push_back(at);
    }
    if (has_too_many_doubts(tracing)) return false;
  }
  tracing.maze.assign_tiles(open);
  tracing.gaps = open_border_tiles(open);
  const bool has_frame = is_framed(tracing.gaps.size(), size);
  if (has_frame && tracing.gaps.size() > 2) tracing.gaps = openings_of(tracing.maze);
  if (passages_per_cell(tracing.maze) < 0.1) return false;
  // A line can be told from the tiles beside it only if they are wider.
  const bool shows_lines =
      std::min(tracing.lattice.x.corridor(), tracing.lattice.y.corridor()) > 2.5;
  const double drawn = shows_lines ? share_of_lines_drawn(sampler, tracing) : 0;
  if (drawn >= 0.9 || tracing.ink.line != tracing.ink.wall) return drawn >= 0.9;
  return (drawn <= 0.05 || tracing.lattice.x.wall == 0) && std::min(size.width, size.height) >= 5 &&
         has_frame && (is_proven || has_narrow_corridors(tracing.maze));
}

}  // namespace mazemill
