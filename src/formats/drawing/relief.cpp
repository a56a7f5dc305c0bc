// Ranks the costs, and spreads the ranks over the levels.
#include "formats/drawing/relief.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "maze/raster.hpp"

namespace mazemill {
namespace {

std::vector<double> different_costs(const Maze& maze) {
  std::vector<double> costs;
  maze.for_each_cell([&](Cell cell) {
    if (maze.is_open(cell)) costs.push_back(maze.cost(cell));
  });
  std::ranges::sort(costs);
  costs.erase(std::unique(costs.begin(), costs.end()), costs.end());
  return costs;
}

}  // namespace

Relief relief_of(const Maze& maze) {
  if (!maze.has_costs()) return {};
  const std::vector<double> costs = different_costs(maze);
  if (costs.empty()) return {};
  const auto level_of = [&](double cost) {
    const auto rank = static_cast<double>(std::ranges::lower_bound(costs, cost) - costs.begin());
    const double last = std::max(static_cast<double>(costs.size()) - 1, 1.0);
    return static_cast<std::uint8_t>(std::lround(rank * (Relief::level_count - 1) / last));
  };
  const Size size = raster_size(maze.kind(), maze.size());
  Relief relief{std::vector<std::uint8_t>(size.cells()), "123456789",
                fmt::format("{:.4g}", costs.front()), fmt::format("{:.4g}", costs.back())};
  const auto is_digit = [](double cost) { return cost <= 9 && cost == std::floor(cost); };
  if (costs.size() <= Relief::level_count && std::ranges::all_of(costs, is_digit)) {
    for (const double cost : costs)
      relief.digits[level_of(cost)] = static_cast<char>('0' + static_cast<int>(cost));
  }
  const auto level_at = [&](Point tile) -> std::uint8_t& {
    return relief.levels[std::size_t{1} * tile.y * size.width + tile.x];
  };
  maze.for_each_cell([&](Cell cell) {
    if (!maze.is_open(cell)) return;
    const Point tile = raster_point(maze.kind(), maze.point(cell));
    level_at(tile) = level_of(maze.cost(cell));
    for (const Move side : {Move::left, Move::up}) {
      const Point passage = tile + step_of(side);
      if (maze.kind() == Kind::walls && maze.can_move(cell, side))
        level_at(passage) = (level_at(tile) + level_at(passage + step_of(side))) / 2;
    }
  });
  return relief;
}

}  // namespace mazemill
