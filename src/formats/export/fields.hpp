// The named arrays that a maze becomes: one table for the npy export and for a caller's memory.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/export/exporter.hpp"

namespace mazemill {

/// One maze, with what several of its fields share, which is worked out once.
class FieldSource {
 public:
  explicit FieldSource(const LabelledMaze& maze)
      : labelled(maze), grid(raster_size(maze.maze.kind(), maze.maze.size())) {}

  /// Where a cell is among the tiles of the grid, in reading order.
  std::size_t tile_of(Point cell) const;
  /// To the nearest goal, for each slot of the maze.
  std::span<const std::int32_t> distances();

  const LabelledMaze& labelled;
  const Size grid;

 private:
  std::vector<std::int32_t> distances_;
};

struct Field {
  enum class Shape : std::uint8_t { number, position, grid, four_grids, two_planes_of_cells, text };

  std::string_view name;
  std::string_view file;  ///< without its .npy; empty for text
  std::string_view type;  ///< NumPy's, which ends in the bytes of an element
  Shape shape;
  Labels labels;
  /// Fills one item. That of a text is a std::string.
  void (*write)(FieldSource& source, void* item);
  std::string_view units = {};
  bool is_exported_by_default = false;
  bool needs_four_moves = false;
  std::uint8_t padding = 0;  ///< each byte of an element that stands for more wall

  bool is_text() const { return shape == Shape::text; }
  bool has_planes() const { return shape >= Shape::grid && !is_text(); }
  bool suits(Kind kind) const { return kind == Kind::walls || shape != Shape::two_planes_of_cells; }
  std::size_t element_bytes() const { return is_text() ? sizeof(std::string) : type.back() - '0'; }
  /// Both of one item, for a raster of this size.
  std::vector<std::uint64_t> item_shape(Size grid) const;
  std::size_t item_bytes(Size grid) const;
  /// Fills an item that is for a raster of this size, which may be more than the maze's.
  void write_padded(FieldSource& source, Size grid, void* item) const;
  /// Throws an Error unless it suits the kind.
  void require(Kind kind) const;
};

std::span<const Field> fields();
/// Throws a UsageError, which names the option, for one that is unknown or given twice.
std::vector<Field> fields_named(const std::vector<std::string>& names, std::string_view option);
/// With 8 moves, an item that holds its maze also has to say so, and whether those are between
/// cells or tiles.
std::vector<Field> enough_to_grade(std::vector<Field> chosen, std::optional<Moves> moves);
/// The most that any of them needs.
Labels labels_for(std::span<const Field> chosen);
/// Throws a UsageError if one of them is not defined on these moves.
void require_moves(std::span<const Field> chosen, Moves moves);

}  // namespace mazemill
