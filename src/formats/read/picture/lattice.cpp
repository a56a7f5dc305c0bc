// Tries each ink, frame and pair of periods, from the likeliest on, until the pixels bear one out.
#include "formats/read/picture/lattice.hpp"

#include <algorithm>
#include <cmath>

#include "formats/read/picture/marks.hpp"

namespace mazemill {
namespace {

using Periods = std::pair<Period, Period>;

// On a lattice that is twice too fine, only half of the lines are in use.
constexpr double proving_share_of_lines = 0.75;
constexpr double fewest_proving_lines = 4;
// A pitch is passed over below this share of one that is proven, which leaves out its half, or of
// one that is traced, which leaves out its third.
constexpr double finest_beside_proven = 0.6;
constexpr double finest_beside_traced = 0.4;
// In a finer picture, rounding alone can make square cells look oblong.
constexpr double least_pitch_of_oblong = 5;
// A letter or an arrow makes fewer cells unclear than this.
constexpr std::size_t unclear_cells_of_a_fault = 8;

// A wall and a corridor may be a tile each. Programs often draw a tile one pixel too large.
bool is_two_tiles(const Period& period) {
  constexpr double pitch_below_two_pixels_each = 3.5;
  constexpr double most_excess = 2.7;  // that pixel on both tiles, and some smoothing
  const double most_thinning = 0.7 + period.pitch / 40;  // by smoothing, and by an inexact pitch
  const double excess = 2 * period.wall - period.pitch;
  return period.pitch > pitch_below_two_pixels_each && excess > -most_thinning &&
         excess < std::min(most_excess, period.pitch / 2);
}

Period halved(Period period) {
  const double pitch = period.pitch / 2;
  return {period.origin, pitch, period.wall - pitch, period.used};
}

std::optional<Axis> axis_of_tiles(Period period, const Profile& profile) {
  if (period.wall > period.pitch / 2) period.wall -= period.pitch;
  constexpr double thinnest_grid_line = 0.5;               // less covers no pixel's centre
  const double thickest_grid_line = 1 + period.pitch / 4;  // more is a wall
  if (std::abs(period.wall) > thickest_grid_line) return std::nullopt;
  if (period.wall < thinnest_grid_line) {  // no lines, or light ones between dark tiles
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
  const auto [origin, pitch, wall, used] = period;
  const double first = (profile.inner.first - wall - origin) / pitch;
  const double last = (profile.inner.end - origin) / pitch;
  const double miss =
      pitch * std::max(std::abs(first - std::round(first)), std::abs(last - std::round(last)));
  const int thickness = profile.inner.first - profile.outer.first;
  const double extra_thickness = std::max(thickness - wall, 0.0);
  const int cells = static_cast<int>(std::round(last) - std::round(first));
  constexpr double thinnest_wall = 0.4;              // a smoothed hairline
  constexpr double narrowest_corridor = 0.9;         // one pixel, as a fit measures it
  const double thickest_wall = 2 * thickness + 1.5;  // since a crop may have halved the frame
  // The frame may be off its line by a rounded pixel, and by more if it is thick or the cells wide.
  const double most_miss =
      1.2 + std::min((pitch - wall) / 4, (pitch - wall) / 10 + extra_thickness / 2);
  if (cells < 2 || wall < thinnest_wall || wall > thickest_wall ||
      pitch - wall < narrowest_corridor || miss > most_miss)
    return std::nullopt;
  // Between a few lines, the frame tells the pitch better than they do.
  constexpr int few_cells = 4;
  constexpr double visible_miss = 0.8;
  if (cells <= few_cells && miss > visible_miss && extra_thickness < 2)
    return Axis{profile.inner.first - wall, (profile.inner.length() + wall) / cells, wall, cells};
  return Axis{origin + std::round(first) * pitch, pitch, wall, cells};
}

bool is_proven(const Period& x, const Period& y) {
  return std::min(x.used, y.used) >= proving_share_of_lines;
}

// Square cells come first, the widest of them first. An axis with too few walls to show a period
// may have that of the other.
std::vector<Periods> pairs_of_periods(const Frame& frame) {
  const std::vector<Period> of_x = periods_of(frame.x);
  const std::vector<Period> of_y = periods_of(frame.y);
  std::vector<Periods> pairs;
  std::vector<Periods> oblong;
  for (const Period& x : of_x) {
    for (const Period& y : of_y) {
      const double error_of_pitch = 0.1 + x.pitch / 20;
      const bool is_square = std::abs(x.pitch - y.pitch) < error_of_pitch;
      if (is_square || (is_proven(x, y) && std::min(x.pitch, y.pitch) >= least_pitch_of_oblong))
        (is_square ? pairs : oblong).emplace_back(x, y);
    }
  }
  const auto lent = [](const Period& period, const Profile& to) {
    return Period{to.inner.first - period.wall, period.pitch, period.wall, 0};
  };
  if (!of_x.empty()) pairs.emplace_back(of_x.front(), lent(of_x.front(), frame.y));
  if (!of_y.empty()) pairs.emplace_back(lent(of_y.front(), frame.x), of_y.front());
  const auto narrowness = [](const Periods& pair) { return -pair.first.pitch * pair.second.pitch; };
  std::ranges::stable_sort(oblong, {}, narrowness);
  pairs.insert(pairs.end(), oblong.begin(), oblong.end());
  return pairs;
}

class Search {
 public:
  explicit Search(const Shades& shades) : shades_(shades) {}

  // True once a reading has no faults.
  bool try_ink(const Ink& ink) {
    for (const Frame& frame : frames_of(shades_, ink)) {
      for (const auto& [x, y] : pairs_of_periods(frame)) {
        if (x.pitch < least_pitch_) continue;
        // So many lines are no accident, and a finer lattice would trace whatever spoils this one.
        const double lines =
            std::min(frame.x.inner.length() / x.pitch, frame.y.inner.length() / y.pitch);
        if (is_proven(x, y) && lines > fewest_proving_lines)
          least_pitch_ = std::max(least_pitch_, x.pitch * finest_beside_proven);
        if (try_tiles(ink, frame, x, y) ||
            (is_two_tiles(x) && is_two_tiles(y) && try_tiles(ink, frame, halved(x), halved(y))) ||
            try_walls(ink, frame, x, y))
          break;
      }
      if (best && faults_ == Faults{}) return true;
    }
    return false;
  }

  std::optional<Tracing> best;

 private:
  // A reading with no ends may have taken a window's border for the frame. A few unclear cells are
  // no fault: another ink may have none only because it misses faint walls.
  using Faults = std::pair<std::size_t, bool>;
  Faults faults_of(const Tracing& tracing) const {
    return {tracing.unclear_cells.size() / unclear_cells_of_a_fault,
            tracing.gaps.empty() &&
                std::ranges::all_of(blobs_on_lattice(shades_, tracing), &Blob::is_path)};
  }

  bool try_tiles(const Ink& ink, const Frame& frame, const Period& x, const Period& y) {
    const std::optional<Axis> columns = axis_of_tiles(x, frame.x);
    const std::optional<Axis> rows = axis_of_tiles(y, frame.y);
    if (!columns || !rows) return false;
    Tracing tracing{{Kind::tiles, *columns, *rows}, ink};
    return trace_tiles(shades_, is_proven(x, y), tracing) && keep(std::move(tracing));
  }

  bool try_walls(const Ink& ink, const Frame& frame, const Period& x, const Period& y) {
    const std::optional<Axis> columns = axis_of_walls(x, frame.x);
    const std::optional<Axis> rows = axis_of_walls(y, frame.y);
    if (ink.line != ink.wall || !columns || !rows) return false;
    Tracing tracing{{Kind::walls, *columns, *rows}, ink};
    return trace_walls(shades_, frame, is_proven(x, y), tracing) && keep(std::move(tracing));
  }

  bool keep(Tracing tracing) {
    if (may_fit_by_chance(shades_, tracing)) return false;
    least_pitch_ = std::max(least_pitch_, tracing.lattice.x.pitch * finest_beside_traced);
    if (const Faults faults = faults_of(tracing); !best || faults < faults_) {
      best = std::move(tracing);
      faults_ = faults;
    }
    return true;
  }

  const Shades& shades_;
  Faults faults_;
  double least_pitch_ = 0;
};

}  // namespace

std::optional<Tracing> trace_lattice(const Shades& shades) {
  Search search(shades);
  for (const Ink& ink : inks_of(shades)) {
    if (search.try_ink(ink)) break;
  }
  if (search.best && search.best->lattice.kind == Kind::tiles) trim_thick_frame(*search.best);
  return std::move(search.best);
}

}  // namespace mazemill
