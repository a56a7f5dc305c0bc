// The named arrays that a maze becomes: one table for the npy export and for a caller's memory.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/export/field_writers.hpp"

namespace mazemill {

struct Field {
  enum class Shape : std::uint8_t {
    number,
    position,
    grid,
    grid_for_each_move,
    two_planes_of_cells,
    picture,
    text,
    route,
    trace
  };

  std::string_view name;
  std::string_view file;  ///< without its .npy; empty if it is ragged
  std::string_view type;  ///< NumPy's, which ends in the bytes of an element
  Shape shape;
  Labels labels;
  /// Fills one item. That of a text is a std::string, and that of a route or a trace a vector.
  void (*write)(FieldSource& source, void* item);
  std::string_view units = {};
  bool is_exported_by_default = false;
  bool needs_four_moves = false;
  std::uint32_t padding = 0;  ///< the bits of an element that stands for more wall
  Moves moves = Moves::four;
  int scale = 1;

  /// Whether its items differ in length, so that they make no array of numbers.
  bool is_ragged() const { return shape >= Shape::text; }
  bool has_planes() const { return shape >= Shape::grid && !is_ragged(); }
  bool suits(Kind kind) const { return kind == Kind::walls || shape != Shape::two_planes_of_cells; }
  std::size_t element_bytes() const {
    if (shape == Shape::route) return sizeof(std::vector<Point>);
    if (shape == Shape::trace) return sizeof(std::vector<TraceStep>);
    return is_ragged() ? sizeof(std::string) : type.back() - '0';
  }
  /// Both of one item, for a raster of this size.
  std::vector<std::uint64_t> item_shape(Size grid) const;
  std::size_t item_bytes(Size grid) const;
  /// Fills an item that is for a raster of this size, which may be more than the maze's.
  void write_padded(FieldSource& source, Size grid, void* item) const;
  /// Throws an Error unless it suits the kind.
  void require(Kind kind) const;
};

inline constexpr int most_scale = 64;
/// Throws a UsageError for one that is out of range, and warns of one that no picture heeds.
void check_scale(int scale, bool has_pictures, Messages& messages);

std::span<const Field> fields();
/// Throws a UsageError, which names the option, for one that is unknown or given twice.
std::vector<Field> fields_named(const std::vector<std::string>& names, std::string_view option,
                                Moves moves = Moves::four, int scale = 1);
bool has_field(std::span<const Field> chosen, std::string_view name);
/// The fields of an item in memory: those that are named, or else the usual ones. One that holds
/// its maze also gets its costs, and all that says how a path may move on it.
std::vector<Field> fields_of_items(std::vector<std::string> names, const Movement& movement,
                                   bool has_costs, int scale);
/// The most that any of them needs.
Labels labels_for(std::span<const Field> chosen);
/// Throws a UsageError if one of them is not defined on these moves.
void require_moves(std::span<const Field> chosen, Moves moves);

}  // namespace mazemill
