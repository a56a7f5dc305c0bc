// Stretches a band round the walls, and sees where the corridors reach it.
#include "formats/read/picture/outline.hpp"

#include <algorithm>
#include <cmath>

#include "core/fraction.hpp"

namespace mazemill {
namespace {

constexpr std::size_t most_gaps = 8;

constexpr Fraction most_rims_of_marks{1, 10};  // of the dark pixels; more are the walls' own colour
constexpr Fraction largest_letter{1, 4};       // of the largest piece of ink
constexpr Fraction full_rows_of_rectangle{9, 10};  // the rest may be its rounded corners
constexpr std::uint64_t least_area_in_noise = 9;   // a smaller patch of colour is a speck
constexpr Fraction smallest_beside_largest_mark{1, 4};
// A drawn path is thin: its extent squared is many times its area. It also crosses some of the
// maze.
constexpr double most_thinness_of_mark = 6;
constexpr double least_extent_of_path = 0.125;
// These are shares of the way round. Open pixels so close are one gap, and a frame has few in all.
constexpr double width_of_one_gap = 0.02;
constexpr double most_open_rim = 0.2;
// A smaller floor is a hole in a dark picture.
constexpr double least_area_of_corridors = 0.2;

// Smoothing leaves dark colours at the rim of a mark, which must not wall it in.
ShadeSet floor_shades(const Shades& shades) {
  const ShadeSet rims =
      shades_that([](Shade shade) { return strength_of(shade) == Strength::dull; });
  const bool has_rims =
      !shades.is_plain() &&
      Fraction(shades.count(rims), shades.count(shades_that(is_dark))) < most_rims_of_marks;
  return shades_that([&](Shade shade) { return !is_dark(shade) || (has_rims && rims[shade]); });
}

std::vector<Stretch> whole_rows(Size size) {
  return std::vector<Stretch>(size.height, {0, size.width});
}

// Lowers each row's number to the convex curve under them all. `rows` are those that have one.
void make_convex(std::vector<int>& numbers, const std::vector<int>& rows) {
  std::vector<int> corners;
  const auto slope = [&](int from, int to) {
    return static_cast<double>(numbers[to] - numbers[from]) / (to - from);
  };
  for (const int y : rows) {
    while (corners.size() >= 2 &&
           slope(corners.end()[-2], corners.back()) >= slope(corners.back(), y))
      corners.pop_back();
    corners.push_back(y);
  }
  for (std::size_t i = 1; i < corners.size(); ++i) {
    const int from = corners[i - 1];
    for (int y = from + 1; y < corners[i]; ++y)
      numbers[y] =
          numbers[from] + static_cast<int>(std::ceil(slope(from, corners[i]) * (y - from)));
  }
}

// The convex hull of the large pieces of ink, which letters are not.
std::vector<Stretch> hull_of(const std::vector<Region>& pieces, Size size) {
  const int largest = std::ranges::max_element(pieces, {}, &Region::extent)->extent();
  std::vector<int> lefts(size.height, size.width);
  std::vector<int> minus_rights(size.height, 0);
  for (const Region& piece : pieces) {
    if (Fraction(piece.extent(), largest) < largest_letter) continue;
    for (const auto [y, x] : piece.runs) {
      lefts[y] = std::min(lefts[y], x.first);
      minus_rights[y] = std::min(minus_rights[y], -x.end);
    }
  }
  std::vector<int> inked;
  for (int y = 0; y < size.height; ++y) {
    if (minus_rights[y] < 0) inked.push_back(y);
  }
  make_convex(lefts, inked);
  make_convex(minus_rights, inked);
  std::vector<Stretch> rows(size.height);
  for (int y = inked.front(); y <= inked.back(); ++y) rows[y] = {lefts[y], -minus_rights[y]};
  return rows;
}

std::vector<Point> pixels_on_rim(const Region& region, const std::vector<Stretch>& rows) {
  std::vector<Point> pixels;
  for (const auto [y, run] : region.runs) {
    const Stretch above = y > 0 ? rows[y - 1] : Stretch{};
    const Stretch below = y + 1 < std::ssize(rows) ? rows[y + 1] : Stretch{};
    const Stretch within{std::max({above.first, below.first, rows[y].first + 1}),
                         std::min({above.end, below.end, rows[y].end - 1})};
    for (int x = run.first; x < run.end; ++x) {
      if (x < within.first || x >= within.end) pixels.push_back({x, y});
    }
  }
  return pixels;
}

// Pixels of the rim that are at most `apart` from each other belong to one gap.
std::vector<Gap> gaps_among(std::vector<Point> rim, Point centre, double apart) {
  std::ranges::sort(rim, {}, [&](Point p) { return std::atan2(p.y - centre.y, p.x - centre.x); });
  const auto are_apart = [&](Point a, Point b) { return distance_between(a, b) > apart; };
  if (const auto last = std::ranges::adjacent_find(rim, are_apart); last != rim.end())
    std::ranges::rotate(rim, last + 1);
  std::vector<Gap> gaps;
  for (auto first = rim.begin(); first != rim.end();) {
    auto end = std::adjacent_find(first, rim.end(), are_apart);
    if (end != rim.end()) ++end;
    gaps.push_back({first[(end - first) / 2], Move::left});
    first = end;
  }
  std::ranges::sort(gaps, InReadingOrder(), &Gap::cell);
  return gaps;
}

}  // namespace

bool Outline::is_rectangle() const {
  const int widest = std::ranges::max(rows, {}, &Stretch::length).length();
  const auto rows_of = [&](int least) {
    return std::ranges::count_if(rows, [&](Stretch row) { return row.length() >= least; });
  };
  return Fraction(rows_of(widest - 2), rows_of(1)) > full_rows_of_rectangle;
}

bool Outline::contains(Point p) const {
  return p.y >= 0 && p.y < std::ssize(rows) && p.x >= rows[p.y].first && p.x < rows[p.y].end;
}

BitGrid Outline::floor(const Shades& shades) const {
  BitGrid open(shades.size());
  for (const Region& region : regions_of(shades, floor_shades(shades), rows, 0)) {
    if (region.area < corridors.area && !pixels_on_rim(region, rows).empty()) continue;
    for (const auto [y, run] : region.runs) {
      for (int x = run.first; x < run.end; ++x) open.set({x, y});
    }
  }
  return open;
}

std::vector<Blob> Outline::blobs(const Shades& shades) const {
  std::vector<Blob> all;
  for (const Hue hue : hues) {
    const ShadeSet members = shades_that([&](Shade shade) { return is_strong(shade, hue); });
    if (shades.count(hue) == 0) continue;
    const std::vector<Region> regions = regions_of(shades, members, whole_rows(shades.size()), 1);
    std::uint64_t least = shades.is_plain() ? 1 : least_area_in_noise;
    for (const Region& region : regions)
      least = std::max(least, smallest_beside_largest_mark.of(region.area));
    for (const Region& region : regions) {
      const double extent = region.extent();
      Point cell = region.centre();
      const auto gap = std::ranges::min_element(
          gaps, {}, [&](const Gap& one) { return distance_between(one.cell, cell); });
      if (!contains(cell) && gap != gaps.end() &&
          distance_between(gap->cell, cell) < reach_of_mark + 2 * extent)
        cell = gap->cell;
      const bool is_path =
          extent * extent > most_thinness_of_mark * static_cast<double>(region.area) &&
          extent > least_extent_of_path * corridors.extent();
      if (region.area >= least && contains(cell)) all.push_back({hue, {cell}, is_path});
    }
  }
  return all;
}

std::optional<Outline> outline_of(const Shades& shades) {
  const Size size = shades.size();
  const std::vector<Region> pieces = regions_of(shades, shades_that(is_dark), whole_rows(size), 1);
  if (pieces.empty()) return std::nullopt;
  Outline outline{hull_of(pieces, size), {}, {}};
  std::vector<Region> floors = regions_of(shades, floor_shades(shades), outline.rows, 0);
  if (floors.empty()) return std::nullopt;
  std::uint64_t floor_area = 0;
  for (const Region& region : floors) floor_area += region.area;
  outline.corridors = std::move(*std::ranges::max_element(floors, {}, &Region::area));

  double area = 0;
  for (const Stretch row : outline.rows) area += row.length();
  const double round_trip = 4 * std::sqrt(area);
  const std::vector<Point> rim = pixels_on_rim(outline.corridors, outline.rows);
  outline.gaps =
      gaps_among(rim, outline.corridors.centre(), std::max(3.0, width_of_one_gap * round_trip));
  const bool is_shut_in = static_cast<double>(rim.size()) < most_open_rim * round_trip &&
                          outline.gaps.size() <= most_gaps;
  // A maze's floor winds: a row meets it again and again. That of a room, or a letter, does not.
  const bool winds = std::ssize(outline.corridors.runs) >
                     2 * (outline.corridors.runs.back().y - outline.corridors.runs.front().y + 1);
  const bool is_most_of_it =
      outline.corridors.area * 2 > floor_area &&
      static_cast<double>(outline.corridors.area) > least_area_of_corridors * area;
  return is_shut_in && winds && is_most_of_it ? std::optional(std::move(outline)) : std::nullopt;
}

}  // namespace mazemill
