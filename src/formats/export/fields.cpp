// The table of fields, their shapes, and which of them go together.
#include "formats/export/fields.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <limits>

#include "core/say.hpp"
#include "core/strings.hpp"
#include "formats/export/field_writers.hpp"

namespace mazemill {
namespace {

constexpr auto infinity = std::bit_cast<std::uint32_t>(std::numeric_limits<float>::infinity());
constexpr auto minus_one = static_cast<std::uint32_t>(-1);

constexpr std::array<Field, 25> field_table{{
    {.name = "grid",
     .file = "grids",
     .type = "|u1",
     .shape = Field::Shape::grid,
     .labels = Labels::none,
     .write = write_grid,
     .units = "tiles, indexed [maze, y, x]: 0 open, 1 wall, 2 start, 3 end",
     .is_exported_by_default = true,
     .padding = 1},
    {.name = "solution",
     .file = "solutions",
     .type = "|u1",
     .shape = Field::Shape::grid,
     .labels = Labels::path,
     .write = write_solution,
     .units = "1 on each tile of the path, both ends included",
     .is_exported_by_default = true},
    {.name = "length",
     .file = "lengths",
     .type = "<i4",
     .shape = Field::Shape::number,
     .labels = Labels::path,
     .write = write_length,
     .units = "moves from tile to tile; -1 if unreachable",
     .is_exported_by_default = true},
    {.name = "maze_id",
     .file = "maze_ids",
     .type = "<i8",
     .shape = Field::Shape::number,
     .labels = Labels::none,
     .write = write_maze_id,
     .units = "the maze's position in its run or file",
     .is_exported_by_default = true},
    {.name = "connections",
     .file = "connections",
     .type = "|b1",
     .shape = Field::Shape::two_planes_of_cells,
     .labels = Labels::none,
     .write = write_connections,
     .units = "true for a passage; plane 0 leads down, plane 1 right",
     .is_exported_by_default = true},
    {.name = "start",
     .file = "starts",
     .type = "<i4",
     .shape = Field::Shape::position,
     .labels = Labels::none,
     .write = write_start,
     .units = "row and column in the grid"},
    {.name = "goal",
     .file = "goals",
     .type = "<i4",
     .shape = Field::Shape::position,
     .labels = Labels::goal,
     .write = write_goal,
     .units = "row and column in the grid; of several, the one reached"},
    {.name = "distance",
     .file = "distances",
     .type = "<i4",
     .shape = Field::Shape::grid,
     .labels = Labels::none,
     .write = write_distance,
     .units = "moves from tile to tile to the nearest goal; -1 on walls and if unreachable",
     .needs_four_moves = true,
     .padding = minus_one},
    {.name = "actions",
     .file = "actions",
     .type = "|b1",
     .shape = Field::Shape::grid_for_each_move,
     .labels = Labels::none,
     .write = write_actions,
     .units = "for left, up, right and down: true if that move is on a shortest path"},
    {.name = "order",
     .file = "orders",
     .type = "<i4",
     .shape = Field::Shape::grid,
     .labels = Labels::order,
     .write = write_order,
     .units = "when the solver expanded the cell, from 0; -1 elsewhere",
     .padding = minus_one},
    {.name = "moves",
     .file = "moves",
     .type = "<i4",
     .shape = Field::Shape::number,
     .labels = Labels::none,
     .write = write_moves,
     .units = "how many moves a path may use, 4 or 8"},
    {.name = "is_wall_maze",
     .file = "is_wall_maze",
     .type = "|b1",
     .shape = Field::Shape::number,
     .labels = Labels::none,
     .write = write_is_wall_maze,
     .units = "true if the grid is the raster of a wall maze, and false for a tile maze"},
    {.name = "costs",
     .file = "costs",
     .type = "<f4",
     .shape = Field::Shape::grid,
     .labels = Labels::none,
     .write = write_costs,
     .units = "each tile's cost; inf on walls, and 0 on a wall maze's passages",
     .padding = infinity},
    {.name = "cost",
     .file = "path_costs",
     .type = "<f8",
     .shape = Field::Shape::number,
     .labels = Labels::path,
     .write = write_cost,
     .units = "the path's cost; inf if unreachable"},
    {.name = "cost_to_go",
     .file = "cost_to_go",
     .type = "<f4",
     .shape = Field::Shape::grid,
     .labels = Labels::none,
     .write = write_cost_to_go,
     .units = "the least cost to a goal; inf on walls and if unreachable",
     .padding = infinity},
    {.name = "diagonal_cost",
     .file = "diagonal_costs",
     .type = "<f8",
     .shape = Field::Shape::number,
     .labels = Labels::none,
     .write = write_diagonal_cost,
     .units = "a diagonal's length"},
    {.name = "image",
     .file = "images",
     .type = "|u1",
     .shape = Field::Shape::picture,
     .labels = Labels::none,
     .write = write_image,
     .units = "red, green and blue planes: white floor, black wall, green start, red goal"},
    {.name = "trace",
     .file = {},
     .type = "O",
     .shape = Field::Shape::trace,
     .labels = Labels::steps,
     .write = write_trace},
    {.name = "generator",
     .file = {},
     .type = "O",
     .shape = Field::Shape::text,
     .labels = Labels::none,
     .write = write_generator},
    {.name = "layout",
     .file = {},
     .type = "O",
     .shape = Field::Shape::text,
     .labels = Labels::none,
     .write = write_layout},
    {.name = "diagonal",
     .file = {},
     .type = "O",
     .shape = Field::Shape::text,
     .labels = Labels::none,
     .write = write_diagonal},
    {.name = "cost_rule",
     .file = {},
     .type = "O",
     .shape = Field::Shape::text,
     .labels = Labels::none,
     .write = write_cost_rule},
    {.name = "route",
     .file = {},
     .type = "O",
     .shape = Field::Shape::route,
     .labels = Labels::path,
     .write = write_route},
    {.name = "text",
     .file = {},
     .type = "O",
     .shape = Field::Shape::text,
     .labels = Labels::none,
     .write = write_text},
    {.name = "path",
     .file = {},
     .type = "O",
     .shape = Field::Shape::text,
     .labels = Labels::path,
     .write = write_path},
}};

// An item as planes of rows. One that has none is a single row.
struct Planes {
  std::uint64_t count;
  std::uint64_t height;
  std::uint64_t width;
};

Planes planes_of(const Field& field, Size raster) {
  using enum Field::Shape;
  const std::uint64_t height = raster.height;
  const std::uint64_t width = raster.width;
  switch (field.shape) {
    case position: return {1, 1, 2};
    case grid: return {1, height, width};
    case grid_for_each_move: return {static_cast<std::uint64_t>(field.moves), height, width};
    case two_planes_of_cells: return {2, height / 2, width / 2};
    case picture: return {3, height * field.scale, width * field.scale};
    default: return {1, 1, 1};
  }
}

}  // namespace

std::vector<std::uint64_t> Field::item_shape(Size grid) const {
  if (!has_planes())
    return shape == Shape::position ? std::vector<std::uint64_t>{2} : std::vector<std::uint64_t>{};
  const auto [count, height, width] = planes_of(*this, grid);
  if (count == 1) return {height, width};
  return {count, height, width};
}

std::size_t Field::item_bytes(Size grid) const {
  const auto [count, height, width] = planes_of(*this, grid);
  return element_bytes() * count * height * width;
}

void Field::write_padded(FieldSource& source, Size grid, void* item) const {
  if (grid == source.grid || !has_planes()) return write(source, item);
  std::string tight(item_bytes(source.grid), '\0');
  write(source, tight.data());
  auto* out =
      static_cast<char*>(std::memset(item, static_cast<std::uint8_t>(padding), item_bytes(grid)));
  for (std::size_t at = 0; padding == infinity && at < item_bytes(grid); at += sizeof padding)
    std::memcpy(out + at, &padding, sizeof padding);
  const Planes from = planes_of(*this, source.grid);
  const Planes to = planes_of(*this, grid);
  const std::size_t element = element_bytes();
  for (std::size_t plane = 0; plane < from.count; ++plane) {
    for (std::size_t y = 0; y < from.height; ++y) {
      std::memcpy(out + (plane * to.height + y) * to.width * element,
                  &tight[(plane * from.height + y) * from.width * element], from.width * element);
    }
  }
}

void Field::require(Kind kind) const {
  if (!suits(kind)) throw Error(fmt::format("it is a tile maze, which has no {}", name));
}

void check_scale(int scale, bool has_pictures, Messages& messages) {
  if (scale < 1 || scale > most_scale)
    throw UsageError(say("`scale`: it must be from 1 to {}", most_scale));
  if (scale > 1 && !has_pictures)
    messages.no_effect("scale", "without the format png or the field image");
}

std::span<const Field> fields() { return field_table; }

std::vector<Field> fields_named(const std::vector<std::string>& names, std::string_view option,
                                Moves moves, int scale) {
  const NamedOption named{std::string(option)};
  if (names.empty()) throw UsageError(say("{}: none is given", named));
  std::vector<Field> chosen;
  for (const std::string& name : names) {
    const auto* field = std::ranges::find(field_table, name, &Field::name);
    if (field == field_table.end()) {
      throw UsageError(
          say("{}: there is no field '{}'; {}", named, name, suggest(name, names_of(field_table))));
    }
    if (std::ranges::count(names, name) > 1)
      throw UsageError(say("{}: {} is given twice", named, name));
    chosen.emplace_back(*field).moves = moves;
    chosen.back().scale = scale;
  }
  return chosen;
}

bool has_field(std::span<const Field> chosen, std::string_view name) {
  return std::ranges::count(chosen, name, &Field::name) > 0;
}

std::vector<Field> fields_of_items(std::vector<std::string> names, const Movement& movement,
                                   bool has_costs, int scale) {
  const auto has = [&](std::string_view name) { return std::ranges::count(names, name) > 0; };
  const auto add = [&](bool is_wanted, const char* name) {
    if (is_wanted && !has(name)) names.emplace_back(name);
  };
  if (names.empty()) {
    names = {"grid", "solution", "length", "start", "goal"};
    add(has_costs, "costs");
    add(has_costs, "cost");
  }
  if (const Movement usual; has("grid") || has("text") || has("costs")) {
    add(has_costs, "costs");
    add(movement.has_diagonals(), "moves");
    add(movement.has_diagonals(), "is_wall_maze");
    add(movement.diagonal != usual.diagonal, "diagonal");
    add(movement.diagonal_cost != usual.diagonal_cost, "diagonal_cost");
    add(movement.cost_rule != usual.cost_rule, "cost_rule");
  }
  return fields_named(names, "fields", movement.moves, scale);
}

Labels labels_for(std::span<const Field> chosen) {
  return std::ranges::max_element(chosen, {}, &Field::labels)->labels;
}

void require_moves(std::span<const Field> chosen, Moves moves) {
  const auto field = std::ranges::find_if(chosen, &Field::needs_four_moves);
  if (moves == Moves::four || field == chosen.end()) return;
  throw UsageError(
      say("`moves`: the field '{}' is of straight moves alone, and these labels have 8; give "
          "`moves=4`, or ask for cost_to_go",
          field->name));
}

}  // namespace mazemill
