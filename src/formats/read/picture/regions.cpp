// Joins each run to those that it touches in the row above.
#include "formats/read/picture/regions.hpp"

#include <algorithm>
#include <boost/pending/disjoint_sets.hpp>
#include <limits>

namespace mazemill {
namespace {

// Runs take more memory than the pixels if there are more.
constexpr std::uint64_t least_pixels_per_run = 8;

std::vector<Run> runs_of(const Shades& shades, const ShadeSet& members,
                         const std::vector<Stretch>& rows) {
  const std::uint64_t most_runs = shades.size().cells() / least_pixels_per_run + 65536;
  std::vector<Run> runs;
  for (int y = 0; y < shades.size().height; ++y) {
    const std::span<const Shade> row = shades.row(y);
    for (int x = rows[y].first; x < rows[y].end; ++x) {
      const int first = x;
      while (x < rows[y].end && members[row[x]]) ++x;
      if (x > first) runs.push_back({y, {first, x}});
    }
    if (runs.size() > most_runs) return {};
  }
  return runs;
}

}  // namespace

int Region::extent() const {
  Stretch columns = runs.front().x;
  for (const Run& run : runs) columns = around(columns, run.x);
  return std::max(columns.length(), runs.back().y - runs.front().y + 1);
}

Point Region::centre() const {
  double x = 0;
  double y = 0;
  for (const Run& run : runs) {
    x += run.x.length() * (run.x.first + run.x.end) / 2.0;
    y += run.x.length() * (run.y + 0.5);
  }
  const auto pixels = static_cast<double>(area);
  const Point mean{static_cast<int>(x / pixels), static_cast<int>(y / pixels)};
  const auto nearest_in = [&](const Run& run) {
    return Point{std::clamp(mean.x, run.x.first, run.x.end - 1), run.y};
  };
  return nearest_in(std::ranges::min(
      runs, {}, [&](const Run& run) { return distance_between(nearest_in(run), mean); }));
}

std::vector<Region> regions_of(const Shades& shades, const ShadeSet& members,
                               const std::vector<Stretch>& rows, int reach) {
  const std::vector<Run> runs = runs_of(shades, members, rows);
  boost::disjoint_sets_with_storage<> sets(runs.size());
  for (std::size_t i = 0, above = 0; i < runs.size(); ++i) {
    const auto [y, x] = runs[i];
    while (std::pair(runs[above].y, runs[above].x.end + reach) <= std::pair(y - 1, x.first))
      ++above;
    for (std::size_t j = above; runs[j].y < y && runs[j].x.first < x.end + reach; ++j)
      sets.union_set(i, j);
  }
  constexpr std::size_t none = std::numeric_limits<std::size_t>::max();
  std::vector<std::size_t> numbers(runs.size(), none);
  std::vector<Region> regions;
  for (std::size_t i = 0; i < runs.size(); ++i) {
    std::size_t& number = numbers[sets.find_set(i)];
    if (number == none) {
      number = regions.size();
      regions.emplace_back();
    }
    regions[number].runs.push_back(runs[i]);
    regions[number].area += runs[i].x.length();
  }
  return regions;
}

}  // namespace mazemill
