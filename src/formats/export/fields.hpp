// The named arrays that a maze becomes: one table for the npy export and for a caller's memory.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "formats/export/exporter.hpp"

namespace mazemill {

struct Field {
  enum class Shape : std::uint8_t { number, grid, two_planes_of_cells };

  std::string_view name;
  std::string_view file;  ///< without its .npy
  std::string_view type;  ///< NumPy's, which ends in the bytes of an element
  Shape shape;
  bool needs_label;
  /// Fills one item. The raster has the path drawn on it.
  void (*write)(const LabelledMaze& labelled, const Raster& raster, char* item);

  bool suits(Kind kind) const { return kind == Kind::walls || shape != Shape::two_planes_of_cells; }
  std::size_t element_bytes() const { return type.back() - '0'; }
  /// Both of one item, for a raster of this size.
  std::vector<std::uint64_t> item_shape(Size grid) const;
  std::size_t item_bytes(Size grid) const;
};

std::span<const Field> fields();

}  // namespace mazemill
