// Checks a grid's marks, and sees whether it is a wall maze, with or without padding.
#include <algorithm>

#include "formats/read/given_answer.hpp"
#include "formats/read/judge/walls.hpp"
#include "formats/read/tile_codes.hpp"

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

Label label_of(const GridLabel& given, const MarkedMaze& marked) {
  Label label{.moves = given.moves};
  if (given.path) label.path = answer_in_text(*given.path, {}).walk.moves;
  if (!label.path || given.units == Units::cells || marked.maze.kind() == Kind::tiles) return label;
  label.path = cell_path(*label.path);
  if (label.path && given.moves == Moves::eight)
    label.path = with_diagonals(marked.maze, marked.query.start, *label.path, Corners::as_drawn);
  return label;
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
    ends = options_for(grids, index);
    judge.weigh(
        {{Proposal{tiles_but(1, tiles, grids.size), "1"}, {tiles_but(0, tiles, grids.size), "0"}},
         Standing::unturnable,
         ends_in_codes(tiles, grids.size, index, reading)});
  }
  judge.verdict();
}

MarkedMaze read_grid(const Grids& grids, std::uint64_t index, const std::string& name,
                     Messages& messages) {
  ReadOptions ends = options_for(grids, index);
  const Reading reading{name, ends, messages};
  const std::size_t area = grids.size.cells();
  const auto tiles = grids.tiles.subspan(index * area, area);
  if (std::ranges::all_of(tiles, is_wall)) reading.fail("maze {} is all wall", index);
  if (grids.kind == Kind::walls && !is_raster_of_walls(tiles, grids.size))
    reading.fail(
        "maze {} is not a wall maze, with open cells inside a closed frame and a post at each "
        "corner; give `kind=tiles`",
        index);
  Ends marks = ends_in_codes(tiles, grids.size, index, reading);
  const KnownEnds known = given_ends(reading).or_else(marks.marked);
  if (!grids.checks_walls && known.goals.empty() && marks.marked.start &&
      is_walled_in(tiles, grids.size, *marks.marked.start))
    marks.marked.find_goal_under_start();
  const auto read_part = [&](TileCodes codes, Kind kind, Size size) {
    MarkedMaze marked = maze_from_codes(codes, kind, size, marks, reading);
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
    if (known.all_of(is_on_cell) && is_raster_of_walls(codes, size))
      return read_part(codes, Kind::walls, size);
  }
  return read_part(tiles, grids.kind.value_or(Kind::tiles), grids.size);
}

}  // namespace mazemill
