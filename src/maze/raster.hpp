// A maze as a grid of tiles, which is how pictures and arrays have it.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "mazemill/solver.hpp"

namespace mazemill {

/// The codes of a matrix file.
enum class Tile : std::uint8_t { open, wall, start, goal, path };

Size raster_size(Kind kind, Size size);
/// Cell x,y of a wall maze is tile 2x+1,2y+1.
Point raster_point(Kind kind, Point cell);
/// The other way round. A passage or a post belongs to the cell to its right or below.
inline Point cell_at(Kind kind, Point tile) {
  return kind == Kind::tiles ? tile : Point{tile.x / 2, tile.y / 2};
}
/// Whether a tile of a wall maze's raster is a cell, and no passage or post.
inline bool is_cell(Point tile) { return tile.x % 2 == 1 && tile.y % 2 == 1; }
/// Empty unless the two are neighbours.
std::optional<Move> move_between(Point from, Point to);
/// A walk between a wall maze's cells as one over its raster. A post stands in the way of a
/// diagonal, so that goes round it, across first.
std::vector<Move> raster_path(std::span<const Move> path);
/// The same for a path in any maze, where a diagonal goes round by the way that is open.
std::vector<Move> raster_path(const Maze& maze, Point start, std::span<const Move> path);
/// A walk over a wall maze's raster as moves between cells, if it goes from one to another. A step
/// into a passage and back becomes a visit to the cell beyond, so that no detour is free.
std::optional<std::vector<Move>> cell_path(std::span<const Move> on_raster);

enum class Corners : std::uint8_t {
  as_drawn,  ///< those that go the way in which `raster_path` goes round a diagonal
  any,
};
/// Cuts the corners of a walk between cells, where that is allowed and makes it no dearer.
std::vector<Move> with_diagonals(const Maze& maze, Point start, const Movement& movement,
                                 std::span<const Move> path, Corners corners);

/// Writes every tile of the maze's raster. Ends that are blocked or outside are left out.
void draw_tiles(const Maze& maze, const Query& query, Tile* tiles);

/// For each tile of the raster. A passage's is 0, and a wall's is infinite.
std::vector<double> raster_costs(const Maze& maze);
/// The other way round. Throws an Error at an open passage that does not cost 0.
void assign_raster_costs(std::span<const double> costs, Maze& maze);

/// A maze as tiles, perhaps with a path drawn on it, which never covers an end.
class Raster {
 public:
  Raster(const Maze& maze, const Query& query);

  void draw_path(Point start, std::span<const Move> path);

  Kind kind() const { return kind_; }
  Size size() const { return size_; }
  std::size_t index(Point p) const { return static_cast<std::size_t>(p.y) * size_.width + p.x; }
  Tile at(Point p) const { return tiles_[index(p)]; }
  std::span<const Tile> tiles() const { return tiles_; }
  std::span<const Tile> row(int y) const { return tiles().subspan(index({0, y}), size_.width); }

  /// A byte for each tile: the one at its code in `symbols`. `row_end` follows each row.
  std::string spell(std::string_view symbols, std::string_view row_end = {}) const;
  /// 1 for each tile of the path that has been drawn to this goal, ends included, else 0.
  std::vector<std::uint8_t> path_mask(Point goal) const;

 private:
  Kind kind_;
  Size size_;
  std::vector<Tile> tiles_;
};

/// The tile maze that is this maze's raster, with its costs if it has any.
Maze as_tiles(const Maze& maze);
/// A query on a wall maze, as a query on its raster.
Query as_tiles(Query query);

}  // namespace mazemill
