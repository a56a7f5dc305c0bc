// Draws mazes and paths as tiles.
#include "maze/raster.hpp"

#include <algorithm>
#include <limits>

#include "core/say.hpp"
#include "maze/plain_search.hpp"
#include "mazemill/error.hpp"

namespace mazemill {

Size raster_size(Kind kind, Size size) {
  return kind == Kind::tiles ? size : Size{2 * size.width + 1, 2 * size.height + 1};
}

Point raster_point(Kind kind, Point cell) {
  return kind == Kind::tiles ? cell : Point{2 * cell.x + 1, 2 * cell.y + 1};
}

std::optional<Move> move_between(Point from, Point to) {
  const auto* step = std::ranges::find_if(move_steps, [&](Point one) { return from + one == to; });
  if (step == move_steps.end()) return std::nullopt;
  return static_cast<Move>(step - move_steps.begin());
}

namespace {

void append_on_raster(Move move, bool across_first, std::vector<Move>& moves) {
  const Point step = step_of(move);
  for (const bool is_across : {across_first, !across_first}) {
    if (is_across && step.x != 0)
      moves.insert(moves.end(), 2, step.x < 0 ? Move::left : Move::right);
    if (!is_across && step.y != 0) moves.insert(moves.end(), 2, step.y < 0 ? Move::up : Move::down);
  }
}

}  // namespace

std::vector<Move> raster_path(std::span<const Move> path) {
  std::vector<Move> moves;
  moves.reserve(2 * path.size());
  for (const Move move : path) append_on_raster(move, true, moves);
  return moves;
}

std::vector<Move> raster_path(const Maze& maze, Point start, std::span<const Move> path) {
  if (maze.kind() == Kind::tiles) return {path.begin(), path.end()};
  std::vector<Move> moves;
  moves.reserve(2 * path.size());
  for (Cell at = maze.cell(start); const Move move : path) {
    append_on_raster(move, !is_diagonal(move) || has_way_round(maze, at, move, true), moves);
    at += maze.offset(move);
  }
  return moves;
}

std::optional<std::vector<Move>> cell_path(std::span<const Move> on_raster) {
  if (on_raster.size() % 2 != 0) return std::nullopt;
  std::vector<Move> moves;
  moves.reserve(on_raster.size() / 2);
  for (std::size_t i = 0; i < on_raster.size(); i += 2) {
    moves.push_back(on_raster[i]);
    if (on_raster[i + 1] == on_raster[i]) continue;
    if (on_raster[i + 1] != opposite(on_raster[i])) return std::nullopt;
    moves.push_back(on_raster[i + 1]);
  }
  return moves;
}

std::vector<Move> with_diagonals(const Maze& maze, Point start, const Movement& movement,
                                 std::span<const Move> path, Corners corners) {
  std::vector<Cell> cells;  // as far as it can be walked
  if (maze.is_open(start)) cells.push_back(maze.cell(start));
  while (!cells.empty() && cells.size() <= path.size() &&
         is_allowed(maze, cells.back(), path[cells.size() - 1], movement))
    cells.push_back(maze.neighbour(cells.back(), path[cells.size() - 1]));

  // From the end backwards: the least that the rest can cost, and the diagonal that it starts with.
  std::vector<double> rest(cells.size() + 1);
  std::vector<std::optional<Move>> cuts(path.size());
  for (std::ptrdiff_t i = std::ssize(cells) - 2; i >= 0; --i) {
    rest[i] = maze.cost(cells[i], path[i], movement) + rest[i + 1];
    if (i + 2 == std::ssize(cells)) continue;
    const std::optional<Move> both = move_between({}, step_of(path[i]) + step_of(path[i + 1]));
    if (!both || !is_diagonal(*both) || !is_allowed(maze, cells[i], *both, movement)) continue;
    const bool is_as_drawn = step_of(path[i]).y == 0 || !has_way_round(maze, cells[i], *both, true);
    const double if_cut = maze.cost(cells[i], *both, movement) + rest[i + 2];
    if (if_cut > rest[i] || (corners == Corners::as_drawn && !is_as_drawn)) continue;
    rest[i] = if_cut;
    cuts[i] = both;
  }
  std::vector<Move> moves;
  for (std::size_t i = 0; i < path.size(); i += cuts[i] ? 2 : 1)
    moves.push_back(cuts[i].value_or(path[i]));
  return moves;
}

std::vector<double> raster_costs(const Maze& maze) {
  const Size size = raster_size(maze.kind(), maze.size());
  std::vector<double> costs(size.cells(), std::numeric_limits<double>::infinity());
  for (Point at; at.y < maze.height(); ++at.y) {
    double* tile = &costs[std::size_t{1} * raster_point(maze.kind(), at).y * size.width];
    for (at.x = 0; at.x < maze.width(); ++at.x) {
      const Cell cell = maze.cell(at);
      const std::size_t x = raster_point(maze.kind(), at).x;
      if (maze.is_open(cell)) tile[x] = maze.cost(cell);
      if (maze.kind() == Kind::tiles) continue;
      if (maze.can_move(cell, Move::right)) tile[x + 1] = 0;
      if (maze.can_move(cell, Move::down)) tile[x + size.width] = 0;
    }
  }
  return costs;
}

void assign_raster_costs(std::span<const double> costs, Maze& maze) {
  if (maze.kind() == Kind::tiles) return maze.assign_costs(costs);
  const std::size_t width = raster_size(maze.kind(), maze.size()).width;
  std::vector<double> of_cells;
  maze.for_each_cell([&](Cell cell) {
    const Point tile = raster_point(maze.kind(), maze.point(cell));
    of_cells.push_back(costs[tile.y * width + tile.x]);
    for (const Move side : {Move::right, Move::down}) {
      const Point passage = tile + step_of(side);
      if (const double cost = costs[passage.y * width + passage.x];
          cost != 0 && maze.can_move(cell, side))
        throw Error(say("the tile {} costs {}, but a wall maze's passages cost 0", passage, cost));
    }
  });
  maze.assign_costs(of_cells);
}

void draw_tiles(const Maze& maze, const Query& query, Tile* tiles) {
  const Size size = raster_size(maze.kind(), maze.size());
  const auto tile_at = [&](Point cell) {
    const Point tile = raster_point(maze.kind(), cell);
    return tiles + static_cast<std::size_t>(tile.y) * size.width + tile.x;
  };
  const auto tile_for = [](unsigned is_open) { return static_cast<Tile>(is_open == 0); };
  const std::size_t width = maze.width();
  std::fill_n(tiles, size.cells(), Tile::wall);
  for (int y = 0; y < maze.height(); ++y) {
    const std::uint8_t* cells = &maze.bytes()[maze.cell({0, y})];
    Tile* row = tile_at({0, y});
    if (maze.kind() == Kind::tiles) {
      std::transform(cells, cells + width, row, tile_for);
      continue;
    }
    Tile* below = row + size.width;
    for (std::size_t x = 0; x < width; ++x) {
      const std::uint8_t sides = cells[x];
      row[2 * x] = Tile::open;
      row[2 * x + 1] = tile_for(sides & bit_of(Move::right));
      below[2 * x] = tile_for(sides & bit_of(Move::down));
      below[2 * x + 1] = Tile::wall;  // a store with no gaps can be a vector's
    }
  }
  for (const Point goal : query.goals) {
    if (maze.is_open(goal)) *tile_at(goal) = Tile::goal;
  }
  if (maze.is_open(query.start)) *tile_at(query.start) = Tile::start;
}

Raster::Raster(const Maze& maze, const Query& query)
    : kind_(maze.kind()), size_(raster_size(maze.kind(), maze.size())), tiles_(size_.cells()) {
  draw_tiles(maze, query, tiles_.data());
}

void Raster::draw_path(Point start, std::span<const Move> path) {
  Point at = raster_point(kind_, start);
  for (const Move move : path) {
    for (int tiles = kind_ == Kind::walls ? 2 : 1; tiles > 0; --tiles) {
      at = at + step_of(move);
      if (tiles_[index(at)] == Tile::open) tiles_[index(at)] = Tile::path;
    }
  }
}

std::string Raster::spell(std::string_view symbols, std::string_view row_end) const {
  std::string text((size_.width + row_end.size()) * size_.height, '\0');
  const auto symbol_of = [symbols](Tile tile) { return symbols[static_cast<std::size_t>(tile)]; };
  char* out = text.data();
  for (int y = 0; y < size_.height; ++y) {
    out = std::ranges::transform(row(y), out, symbol_of).out;
    out = std::ranges::copy(row_end, out).out;
  }
  return text;
}

std::vector<std::uint8_t> Raster::path_mask(Point goal) const {
  std::vector<std::uint8_t> mask(tiles_.size());
  std::ranges::transform(tiles_, mask.begin(),
                         [](Tile tile) { return tile == Tile::start || tile == Tile::path; });
  mask[index(raster_point(kind_, goal))] = 1;
  return mask;
}

Query as_tiles(Query query) {
  query.start = raster_point(Kind::walls, query.start);
  for (Point& goal : query.goals) goal = raster_point(Kind::walls, goal);
  return query;
}

Maze as_tiles(const Maze& maze) {
  const Raster raster(maze, {});
  BitGrid open(raster.size());
  for (int y = 0; y < raster.size().height; ++y) {
    const std::span<const Tile> row = raster.row(y);
    for (std::size_t first = 0; first < row.size(); first += 64) {
      std::uint64_t word = 0;
      for (std::size_t x = std::min(first + 64, row.size()); x-- > first;)
        word = word << 1 | std::uint64_t{row[x] != Tile::wall};
      open.row(y)[first / 64] = word;
    }
  }
  Maze tiles;
  tiles.assign_tiles(open);
  if (maze.has_costs()) tiles.assign_costs(raster_costs(maze));
  return tiles;
}

}  // namespace mazemill
