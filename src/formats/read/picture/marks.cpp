// Counts each cell's coloured pixels, and joins neighbouring cells into blobs.
#include "formats/read/picture/marks.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/fraction.hpp"

namespace mazemill {
namespace {

constexpr std::size_t most_cells_of_mark = 4;

constexpr std::size_t most_cells_touched_by_mark = 9;  // its own, and those round it
constexpr double reach_in_cells = 3;                   // where that is more than `reach_of_mark`

// Shares of a cell's area. The weaker a colour is, the more of it noise can make.
constexpr double least_of_strong = 0.01;
constexpr double least_of_odd_hue = 0.1;
constexpr double least_of_stain = 0.12;
constexpr double least_of_pale = 0.3;
constexpr double sure_mark = 0.25;
constexpr double most_of_thin_line = 0.3;

// Shares of what the best covered cell has.
constexpr double spill = 0.125;  // less is the rim of a mark next door
constexpr double as_well_covered = 0.9;
constexpr double path_beside_mark = 0.7;

constexpr std::size_t fewest_cells_of_line = 3;  // a dot on a boundary covers two
constexpr Fraction pale_of_tinted_paper{1, 8};

using Coverage = std::map<Point, std::uint64_t, InReadingOrder>;  // in pixels

int cell_of(int pixel, const Axis& axis) {
  return static_cast<int>(std::floor((pixel + 0.5 - axis.origin - axis.wall / 2) / axis.pitch));
}

std::optional<Point> cell_marked_from(Point cell, const Tracing& tracing) {
  if (tracing.maze.size().contains(cell))
    return tracing.maze.is_open(cell) ? std::optional(cell) : std::nullopt;
  const auto distance = [&](const Gap& gap) { return distance_between(gap.cell, cell); };
  const auto nearest = std::ranges::min_element(tracing.gaps, {}, distance);
  const double reach = std::max(reach_in_cells, reach_of_mark / tracing.lattice.x.pitch);
  if (nearest == tracing.gaps.end() || distance(*nearest) > reach) return std::nullopt;
  const Point last = tracing.maze.size().last();
  const auto is_beyond = [](int at, int gap, int end) {
    return (at < 0 && gap == 0) || (at > end && gap == end);
  };
  if (!is_beyond(cell.x, nearest->cell.x, last.x) && !is_beyond(cell.y, nearest->cell.y, last.y))
    return std::nullopt;
  return nearest->cell;
}

// Without the cells that have less than `least` of their area covered, or far less than others.
Coverage coverage_of(const ShadeSet& counts, double least, const Shades& shades,
                     const Tracing& tracing) {
  if (shades.count(counts) == 0) return {};
  std::vector<int> columns(shades.size().width);
  for (int x = 0; x < shades.size().width; ++x) columns[x] = cell_of(x, tracing.lattice.x);
  Coverage seen;
  for (int y = 0; y < shades.size().height; ++y) {
    const std::span<const Shade> row = shades.row(y);
    for (std::size_t x = 0; x < row.size(); ++x) {
      if (!counts[row[x]]) continue;
      std::uint64_t& pixels = seen[{columns[x], cell_of(y, tracing.lattice.y)}];
      for (++pixels; x + 1 < row.size() && columns[x + 1] == columns[x];)
        pixels += counts[row[++x]] ? 1 : 0;
    }
  }
  // What lies outside, such as a window's button, yields to a mark of its colour in the maze.
  const double area = tracing.lattice.x.corridor() * tracing.lattice.y.corridor();
  const auto is_inside = [&](const auto& cell) { return tracing.maze.size().contains(cell.first); };
  if (std::ranges::any_of(seen, [&](const auto& cell) {
        return is_inside(cell) && static_cast<double>(cell.second) > sure_mark * area;
      }))
    std::erase_if(seen, std::not_fn(is_inside));
  Coverage coverage;
  for (const auto& [cell, pixels] : seen) {
    if (const std::optional<Point> marked = cell_marked_from(cell, tracing))
      coverage[*marked] += pixels;
  }
  for (const auto& [cell, pixels] : coverage)
    least = std::max(least, std::min(static_cast<double>(pixels) / area, 1.0) * spill);
  std::erase_if(coverage,
                [&](const auto& cell) { return static_cast<double>(cell.second) < least * area; });
  return coverage;
}

// Takes the first cell out of `coverage`, with all that touch it.
Blob take_blob(Hue hue, Coverage& coverage, double cell_area) {
  std::vector<std::pair<Point, std::uint64_t>> cells{*coverage.begin()};
  coverage.erase(coverage.begin());
  for (std::size_t i = 0; i < cells.size(); ++i) {
    for (const Point step : move_steps) {
      if (auto touching = coverage.extract(cells[i].first + step))
        cells.emplace_back(touching.key(), touching.mapped());
    }
  }
  std::ranges::stable_sort(cells, std::greater(), [](const auto& cell) { return cell.second; });
  const auto most = static_cast<double>(cells.front().second);
  const auto covered_by = [&](double pixels) {
    return static_cast<std::size_t>(std::ranges::count_if(
        cells, [&](const auto& cell) { return static_cast<double>(cell.second) >= pixels; }));
  };
  Blob blob{hue, {}};
  for (const auto& cell : std::span(cells).first(covered_by(most * as_well_covered)))
    blob.cells.push_back(cell.first);
  const std::size_t well_covered = covered_by(most / 2);
  const bool is_thin_line =
      well_covered >= fewest_cells_of_line && most < cell_area * most_of_thin_line;
  const bool is_long =
      well_covered > most_cells_of_mark || cells.size() > most_cells_touched_by_mark;
  const bool has_mark_on_it = is_long && covered_by(most * path_beside_mark) == 1;
  blob.is_path = is_thin_line || (is_long && !has_mark_on_it);
  return blob;
}

// Smoothing and JPEG leave odd colours round every true mark.
void drop_rims(const std::vector<Blob>& blobs, Coverage& coverage) {
  for (const Blob& blob : blobs) {
    for (const Point cell : blob.cells) {
      coverage.erase(cell);
      for (const Point step : move_steps) coverage.erase(cell + step);
    }
  }
}

}  // namespace

std::vector<Blob> blobs_on_lattice(const Shades& shades, const Tracing& tracing) {
  const double cell_area = tracing.lattice.x.corridor() * tracing.lattice.y.corridor();
  std::vector<Blob> blobs;
  // Each hue is looked for in the strongest form that it has.
  const auto look_for = [&](const ShadeSet& form, double least, bool may_be_rim) {
    for (const Hue hue : hues) {
      if (std::ranges::count(blobs, hue, &Blob::hue) > 0) continue;
      const ShadeSet members =
          shades_that([&](Shade shade) { return form[shade] && hue_of(shade) == hue; });
      Coverage coverage = coverage_of(
          members, hue == Hue::other ? std::max(least, least_of_odd_hue) : least, shades, tracing);
      if (may_be_rim || hue == Hue::other) drop_rims(blobs, coverage);
      while (!coverage.empty()) blobs.push_back(take_blob(hue, coverage, cell_area));
    }
  };
  look_for(
      shades_that([&](Shade shade) { return is_strong(shade) && tracing.ink.is_paint[shade]; }),
      least_of_strong, false);
  look_for(tracing.ink.is_stain, least_of_stain, true);
  const ShadeSet pale = shades_that([](Shade shade) {
    return is_washed_out(shade) && lightness_of(shade) > pale_lightness &&
           hue_of(shade) != Hue::other;
  });
  if (Fraction(shades.count(pale), shades.size().cells()) < pale_of_tinted_paper &&
      blobs.size() < 2)
    look_for(pale, least_of_pale, true);
  return blobs;
}

Ends ends_of(const std::vector<Blob>& blobs, const ReadContext& context) {
  const auto marks_in = [&](Hue hue) {
    std::vector<Blob> marks;
    std::ranges::copy_if(blobs, std::back_inserter(marks),
                         [&](const Blob& blob) { return blob.hue == hue && !blob.is_path; });
    return marks;
  };
  std::vector<Blob> starts = marks_in(Hue::green);
  std::vector<Blob> goals = marks_in(Hue::red);
  const bool is_blue_lone = std::ranges::count(blobs, Hue::blue, &Blob::hue) == 1;
  if (is_blue_lone && (starts.empty() || goals.empty()))
    (starts.empty() ? starts : goals) = marks_in(Hue::blue);

  Ends ends;
  for (const Blob& start : starts) ends.mark_start(start.cells.front(), {}, context);
  for (const Blob& goal : goals)
    std::ranges::copy(goal.cells, std::back_inserter(ends.marked.goals));
  if (goals.size() > most_cells_of_mark && context.options.goals.empty())
    context.fail("its {} red blobs are too many to be goals; give `goal`", goals.size());
  if (ends.marked.start && std::ranges::count(ends.marked.goals, *ends.marked.start) > 0 &&
      !context.options.start)
    context.fail("both its marks seem to stand at {}; give `start` and `goal`", *ends.marked.start);
  if (std::ranges::any_of(blobs, &Blob::is_path)) {
    context.assume("a long stretch of colour is taken for a drawn path, and so for floor");
    ends.doubt = "its colours mark no two ends, and nor do gaps; give `start` and `goal`";
  }
  const auto unused = std::ranges::find_if(blobs, [&](const Blob& blob) {
    return !blob.is_path && (blob.hue == Hue::other || (blob.hue == Hue::blue && !is_blue_lone));
  });
  ends.doubts_every_rule = unused != blobs.end();
  if (unused == blobs.end()) return ends;
  ends.doubt =
      say("the colour at {} may mark an end, but only green, red and a lone blue say which; give "
          "`start` and `goal`, with `picture=cells` if they count cells",
          unused->cells.front());
  return ends;
}

}  // namespace mazemill
