// Searches for an order in which marked tiles form a path.
#include "maze/mask_path.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "maze/raster.hpp"
#include "maze/sweep.hpp"

namespace mazemill {
namespace {

// Backtracks over walks from the start, always trying the tightest spot first (Warnsdorff's rule).
class Tracer {
 public:
  Tracer(const Maze& marked, const Query& query, std::uint64_t tiles)
      : marked_(marked), tiles_(tiles), is_walked_(marked.slots()), is_goal_(marked.slots()) {
    for (const Point goal : query.goals) is_goal_[marked.cell(goal)] = true;
    enter(marked.cell(query.start));
  }

  std::optional<bool> covers_all() {
    for (std::uint64_t steps = 100 * tiles_ + 100'000; steps > 0; --steps) {
      if (walk_.empty()) return false;
      Step& last = walk_.back();
      if (walk_.size() == tiles_ && is_goal_[last.cell]) return true;
      if (last.untried == 0) {
        is_walked_[last.cell] = false;
        walk_.pop_back();
        continue;
      }
      const Move side = std::ranges::min(straight_moves, {}, [&](Move move) {
        return (last.untried & bit_of(move)) != 0 ? room_at(marked_.neighbour(last.cell, move)) : 9;
      });
      last.untried &= ~bit_of(side);
      enter(marked_.neighbour(last.cell, side));
    }
    return std::nullopt;
  }

 private:
  struct Step {
    Cell cell;
    unsigned untried;
  };

  unsigned free_sides(Cell cell) const {
    unsigned sides = marked_.sides(cell);
    for (const Move side : straight_moves) {
      if (is_walked_[marked_.neighbour(cell, side)]) sides &= ~bit_of(side);
    }
    return sides;
  }

  // A goal needs no way out, which is as good as having one more.
  int room_at(Cell cell) const {
    return std::popcount(free_sides(cell)) + static_cast<int>(is_goal_[cell]);
  }

  // A neighbour with one way left must be next, or it would become a dead end.
  void enter(Cell cell) {
    is_walked_[cell] = true;
    const unsigned free = free_sides(cell);
    unsigned forced = 0;
    for (const Move side : straight_moves) {
      if ((free & bit_of(side)) != 0 && room_at(marked_.neighbour(cell, side)) <= 1)
        forced |= bit_of(side);
    }
    walk_.push_back(
        {cell, forced == 0 ? free : forced * static_cast<unsigned>(std::has_single_bit(forced))});
  }

  const Maze& marked_;
  std::uint64_t tiles_;
  std::vector<bool> is_walked_;
  std::vector<bool> is_goal_;
  std::vector<Step> walk_;
};

// A path changes colour on a chessboard at every step, which fixes how many tiles it has of each.
bool has_balanced_colours(const Maze& marked, const Query& query) {
  const auto colour = [&](Point p) {
    return (p.x + p.y + query.start.x + query.start.y) % 2 == 0 ? 1 : -1;
  };
  std::int64_t surplus = 0;
  marked.for_each_cell(
      [&](Cell cell) { surplus += marked.is_open(cell) ? colour(marked.point(cell)) : 0; });
  return std::ranges::any_of(query.goals,
                             [&](Point goal) { return surplus == (1 + colour(goal)) / 2; });
}

}  // namespace

MaskCheck check_mask(const Maze& maze, const Query& query, std::span<const std::uint8_t> mask) {
  const Raster raster(maze, {});
  BitGrid bits(raster.size());
  std::uint64_t tiles = 0;
  for (std::size_t i = 0; i < mask.size(); ++i) {
    if (mask[i] == 0) continue;
    const Point tile{static_cast<int>(i % raster.size().width),
                     static_cast<int>(i / raster.size().width)};
    if (raster.at(tile) == Tile::wall)
      return {fmt::format("the tile {},{} is a wall", tile.x, tile.y)};
    bits.set(tile);
    ++tiles;
  }
  Maze marked;
  marked.assign_tiles(bits);
  Query ends{raster_point(maze.kind(), query.start), {}};
  for (const Point goal : query.goals) {
    if (bits.test(raster_point(maze.kind(), goal)))
      ends.goals.push_back(raster_point(maze.kind(), goal));
  }
  if (!bits.test(ends.start)) return {"the start is not marked"};
  if (ends.goals.empty()) return {"the goal is not marked"};

  Sweep sweep;
  if (!sweep.over(marked).distance(ends)) return {"the path is broken"};
  sweep.over(marked).farthest_from(marked.cell(ends.start));
  bool has_strays = false;
  marked.for_each_cell([&](Cell cell) { has_strays |= sweep.is_unswept(cell); });
  if (has_strays) return {"there are stray tiles away from the path"};

  const std::optional<bool> is_path =
      has_balanced_colours(marked, ends) ? Tracer(marked, ends, tiles).covers_all() : false;
  if (!is_path) return {"the path touches itself too often to be traced", true};
  return {*is_path ? "" : "the path branches or has stray tiles beside it"};
}

}  // namespace mazemill
