// Draws mazes and paths as tiles.
#include "maze/raster.hpp"

#include <algorithm>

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

std::vector<Move> raster_path(Kind kind, std::span<const Move> path) {
  if (kind == Kind::tiles) return {path.begin(), path.end()};
  std::vector<Move> moves;
  moves.reserve(2 * path.size());
  for (const Move move : path) {
    const Point step = step_of(move);
    if (step.x != 0) moves.insert(moves.end(), 2, step.x < 0 ? Move::left : Move::right);
    if (step.y != 0) moves.insert(moves.end(), 2, step.y < 0 ? Move::up : Move::down);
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

std::vector<Move> with_diagonals(const Maze& maze, Point start, std::span<const Move> path,
                                 Corners corners) {
  std::vector<Move> moves;
  for (std::size_t i = 0; i < path.size(); ++i) {
    const Point step = step_of(path[i]);
    const bool may_cut = i + 1 < path.size() && (corners == Corners::any || step.y == 0);
    const std::optional<Move> both =
        may_cut ? move_between({}, step + step_of(path[i + 1])) : std::nullopt;
    const bool cuts =
        both && is_diagonal(*both) && maze.is_open(start) && maze.can_move(maze.cell(start), *both);
    moves.push_back(cuts ? *both : path[i]);
    i += cuts ? 1 : 0;
    start = start + step_of(moves.back());
  }
  return moves;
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
  return tiles;
}

}  // namespace mazemill
