// Checks a grid's marks, and sees whether it is a wall maze, with or without padding.
#include <algorithm>
#include <cmath>

#include "core/costs.hpp"
#include "formats/read/given_answer.hpp"
#include "formats/read/judge/walls.hpp"
#include "formats/read/tile_codes.hpp"
#include "maze/movement.hpp"

namespace mazemill {
namespace {

bool is_walled_in(TileCodes codes, Size size, Point tile) {
  return std::ranges::all_of(straight_moves, [&](Move side) {
    const Point at = tile + step_of(side);
    return !size.contains(at) || is_wall(codes[std::size_t{1} * at.y * size.width + at.x]);
  });
}

ReadOptions options_for(const Grids& grids, std::uint64_t index) {
  ReadOptions ends;
  if (!grids.queries.empty() && !grids.keeps_starts) ends.start = grids.queries[index].start;
  if (!grids.queries.empty() && !grids.keeps_goals) ends.goals = grids.queries[index].goals;
  return ends;
}

// Costs alone can mark no ends, so those are the corners, unless one is wall.
void default_to_corners(TileCodes tiles, Size size, ReadOptions& ends) {
  if (is_wall(tiles.front()) || is_wall(tiles.back())) return;
  if (!ends.start) ends.start = Point{};
  if (ends.goals.empty()) ends.goals = {size.last()};
}

Label label_of(const GridLabel& given, const MarkedMaze& marked) {
  Label label;
  if (const GivenMovement movement(given.moves, given.rules); !movement.is_empty())
    label.movement = movement.over({});
  if (given.path) label.path = answer_in_text(*given.path, {}).walk.moves;
  if (!label.path || given.units == Units::cells || marked.maze.kind() == Kind::tiles) return label;
  label.path = cell_path(*label.path);
  if (label.path && label.movement && label.movement->has_diagonals())
    label.path = with_diagonals(marked.maze, marked.query.start, *label.movement, *label.path,
                                Corners::as_drawn);
  return label;
}

// The grid's codes, or those of an empty room, with a wall wherever the cost is infinite.
std::vector<std::uint8_t> codes_with_costs(const Grids& grids, std::uint64_t index) {
  const std::size_t area = grids.size.cells();
  std::vector<std::uint8_t> codes(area);
  if (!grids.tiles.empty())
    std::ranges::copy(grids.tiles.subspan(index * area, area), codes.begin());
  const auto add_walls = [&](auto all) {
    for (std::size_t tile = 0; const double cost : all.subspan(index * area, area)) {
      const bool is_end = codes[tile] == static_cast<int>(Tile::start) ||
                          codes[tile] == static_cast<int>(Tile::goal);
      if (!(cost >= 0 && cost <= Maze::max_cost) && (cost != HUGE_VAL || is_end)) {
        throw Error(
            say("`costs`: maze {} has {} at {}{}; a cost is from 0 to {}, and inf is a wall", index,
                cost, point_at(tile, grids.size), std::string(is_end ? ", which is an end" : ""),
                Maze::max_cost));
      }
      if (cost == HUGE_VAL) codes[tile] = static_cast<int>(Tile::wall);
      ++tile;
    }
  };
  std::visit(add_walls, grids.costs);
  return codes;
}

// Those of the top left part of a grid.
std::vector<double> costs_within(const Grids& grids, std::uint64_t index, Size part) {
  std::vector<double> costs;
  const auto copy = [&](auto all) {
    for (std::size_t y = 0; y < static_cast<std::size_t>(part.height); ++y) {
      const auto row = all.subspan(index * grids.size.cells() + y * grids.size.width, part.width);
      costs.insert(costs.end(), row.begin(), row.end());
    }
  };
  std::visit(copy, grids.costs);
  return costs;
}

// Only then does a path over the raster cost what it does over the cells.
bool has_free_passages(TileCodes codes, std::span<const double> costs, Size size) {
  for (std::size_t tile = 0; tile < costs.size(); ++tile) {
    if (costs[tile] != 0 && !is_wall(codes[tile]) && !is_cell(point_at(tile, size))) return false;
  }
  return true;
}

}  // namespace

bool is_open_country(const Grids& grids, std::uint64_t index) {
  const std::size_t area = grids.size.cells();
  return std::visit([&](auto all) { return are_costs(all.subspan(index * area, area)); },
                    grids.costs);
}

void assign_grid_costs(const Grids& grids, std::uint64_t index, Maze& maze) {
  const std::size_t area = grids.size.cells();
  std::visit([&](auto all) { maze.assign_costs(all.subspan(index * area, area)); }, grids.costs);
}

void require_1_is_wall(const Grids& grids, const std::string& name) {
  constexpr std::uint64_t most_weighed = 64;
  const std::size_t area = grids.size.cells();
  Messages silence;
  ReadOptions ends;
  const ReadContext context{name, ends, silence};
  WallJudge judge(context);
  for (std::uint64_t index = 0;
       index < std::min(grids.tiles.size() / area, most_weighed) && !judge.has_heard_enough();
       ++index) {
    const TileCodes tiles = grids.tiles.subspan(index * area, area);
    ends = options_for(grids, index);
    judge.weigh(
        {{Proposal{tiles_but(1, tiles, grids.size), "1"}, {tiles_but(0, tiles, grids.size), "0"}},
         Standing::unturnable,
         ends_in_codes(tiles, grids.size, index, context)});
  }
  judge.verdict();
}

MarkedMaze read_grid(const Grids& grids, std::uint64_t index, const std::string& name,
                     Messages& messages) {
  ReadOptions ends = options_for(grids, index);
  const ReadContext context{name, ends, messages};
  const std::size_t area = grids.size.cells();
  const bool has_costs = cost_count(grids) > 0;
  const auto walled = has_costs ? codes_with_costs(grids, index) : std::vector<std::uint8_t>();
  const TileCodes tiles = has_costs ? walled : grids.tiles.subspan(index * area, area);
  if (grids.tiles.empty()) default_to_corners(tiles, grids.size, ends);
  if (std::ranges::all_of(tiles, is_wall)) context.fail("maze {} is all wall", index);
  if (grids.kind == Kind::walls && !is_raster_of_walls(tiles, grids.size))
    context.fail(
        "maze {} is not a wall maze, with open cells inside a closed frame and a post at each "
        "corner; give `kind=tiles`",
        index);
  Ends marks = ends_in_codes(tiles, grids.size, index, context);
  const KnownEnds known = given_ends(context).or_else(marks.marked);
  if (!grids.checks_walls && known.goals.empty() && marks.marked.start &&
      is_walled_in(tiles, grids.size, *marks.marked.start))
    marks.marked.find_goal_under_start();
  const auto read_part = [&](TileCodes codes, Kind kind, Size size) {
    MarkedMaze marked = maze_from_codes(codes, kind, size, marks, context);
    if (has_costs && kind == Kind::tiles) assign_grid_costs(grids, index, marked.maze);
    if (has_costs && kind == Kind::walls)
      assign_raster_costs(costs_within(grids, index, size), marked.maze);
    if (!grids.labels.empty()) marked.label = label_of(grids.labels[index], marked);
    if (grids.solutions.empty()) return marked;
    marked.label.mask = top_left(grids.solutions.subspan(index * area, area), grids.size, size);
    for (std::uint8_t& mark : marked.label.mask) mark = std::uint8_t{mark != 0};
    return marked;
  };
  if (!grids.kind && known.is_whole() && marks.marked.all_of(is_cell)) {
    const Size size = unpadded_size(tiles, grids.size);
    const auto unpadded = top_left(size == grids.size ? TileCodes() : tiles, grids.size, size);
    const TileCodes codes = unpadded.empty() ? tiles : unpadded;
    const auto is_on_cell = [&](Point end) {
      return is_cell(end) && size.contains(end + Point{1, 1});
    };
    ends.units = Units::tiles;
    if (known.all_of(is_on_cell) && is_raster_of_walls(codes, size) &&
        (!has_costs || has_free_passages(codes, costs_within(grids, index, size), size)))
      return read_part(codes, Kind::walls, size);
  }
  return read_part(tiles, grids.kind.value_or(Kind::tiles), grids.size);
}

}  // namespace mazemill
