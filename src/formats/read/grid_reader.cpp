// Checks a grid's marks, and sees whether it is a wall maze, with or without padding.
#include "formats/read/grid_reader.hpp"

#include <algorithm>

#include "formats/read/judge/walls.hpp"
#include "formats/read/tile_codes.hpp"

namespace mazemill {
namespace {

// What is known of a grid's ends before it is read.
struct EndsSeen {
  EndsSeen(TileCodes tiles, Size size, const ReadOptions& given) : has_goal(!given.goals.empty()) {
    const auto see = [&](Point tile) { are_on_cells &= is_cell(tile); };
    for_each_mark(tiles, size, [&](Point tile, std::uint8_t code) {
      starts += static_cast<std::size_t>(Tile{code} == Tile::start && !given.start);
      has_goal |= Tile{code} == Tile::goal;
      if (Tile{code} != Tile::path) see(tile);
    });
    std::ranges::for_each(given.goals, see);
    if (given.start) see(*given.start);
    if (given.start) starts = 1;
  }

  std::size_t starts = 0;
  bool has_goal;
  bool are_on_cells = true;
};

bool is_walled_in(TileCodes codes, Size size, std::optional<Point> cell, Kind kind) {
  return cell && std::ranges::all_of(straight_moves, [&](Move side) {
           const Point at = raster_point(kind, *cell) + step_of(side);
           return !size.contains(at) ||
                  is_wall(codes[static_cast<std::size_t>(at.y) * size.width + at.x]);
         });
}

ReadOptions given_ends(const Grids& grids, std::uint64_t index) {
  ReadOptions ends;
  if (!grids.queries.empty() && !grids.keeps_starts) ends.start = grids.queries[index].start;
  if (!grids.queries.empty() && !grids.keeps_goals) ends.goals = grids.queries[index].goals;
  return ends;
}

}  // namespace

void require_1_is_wall(const Grids& grids, const std::string& name) {
  constexpr std::uint64_t most_weighed = 64;
  const std::size_t area = grids.size.cells();
  Messages silence;
  ReadOptions ends;
  const Reading reading{name, ends, silence};
  WallJudge judge(reading);
  for (std::uint64_t index = 0;
       index < std::min(grids.tiles.size() / area, most_weighed) && !judge.has_heard_enough();
       ++index) {
    const TileCodes tiles = grids.tiles.subspan(index * area, area);
    ends = given_ends(grids, index);
    judge.weigh(
        {{Proposal{tiles_but(1, tiles, grids.size), "1"}, {tiles_but(0, tiles, grids.size), "0"}},
         Standing::unturnable,
         ends_in_codes(tiles, Kind::tiles, grids.size, index, reading)});
  }
  judge.verdict();
}

MarkedMaze read_grid(const Grids& grids, std::uint64_t index, const std::string& name,
                     Messages& messages) {
  ReadOptions ends = given_ends(grids, index);
  const Reading reading{name, ends, messages};
  const std::size_t area = grids.size.cells();
  const auto tiles = grids.tiles.subspan(index * area, area);
  if (std::ranges::all_of(tiles, is_wall)) reading.fail({}, say("maze {} is all wall", index));
  const EndsSeen seen(tiles, grids.size, ends);
  if (seen.starts > 1)
    reading.fail({}, say("maze {} has several starts; leave one, or give `queries`", index));
  if (grids.kind == Kind::walls && !is_raster_of_walls(tiles, grids.size)) {
    reading.fail({}, say("maze {} is not a wall maze, with open cells inside a closed "
                         "frame and a post at each corner; give `kind=tiles`",
                         index));
  }
  const auto read_part = [&](TileCodes codes, Kind kind, Size size) {
    Ends marks = ends_in_codes(codes, kind, size, index, reading);
    if (!grids.checks_walls && !seen.has_goal &&
        is_walled_in(codes, size, marks.marked.start, kind))
      marks.marked.find_goal_under_start();
    MarkedMaze marked = maze_from_codes(codes, kind, size, marks, reading);
    if (grids.solutions.empty()) return marked;
    marked.label.mask = top_left(grids.solutions.subspan(index * area, area), grids.size, size);
    for (std::uint8_t& mark : marked.label.mask) mark = std::uint8_t{mark != 0};
    return marked;
  };
  if (!grids.kind && seen.starts == 1 && seen.has_goal && seen.are_on_cells) {
    const Size size = unpadded_size(tiles, grids.size);
    const auto unpadded = top_left(size == grids.size ? TileCodes() : tiles, grids.size, size);
    const TileCodes codes = unpadded.empty() ? tiles : unpadded;
    const auto is_inside = [&](Point end) {
      return Size{size.width - 1, size.height - 1}.contains(end);
    };
    ends.units = Units::tiles;
    if (is_inside(ends.start.value_or(Point{})) && std::ranges::all_of(ends.goals, is_inside) &&
        is_raster_of_walls(codes, size))
      return read_part(codes, Kind::walls, size);
  }
  return read_part(tiles, grids.kind.value_or(Kind::tiles), grids.size);
}

}  // namespace mazemill
