// How each named array is filled.
#include "formats/export/fields.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "core/say.hpp"
#include "core/strings.hpp"
#include "maze/distances.hpp"

namespace mazemill {
namespace {

// The export packs items end to end, so none may be taken to be aligned.
template <class Value>
void store(const Value& value, void* item, std::size_t index = 0) {
  std::memcpy(static_cast<char*>(item) + index * sizeof value, &value, sizeof value);
}

void write_grid(FieldSource& source, void* item) {
  draw_tiles(source.labelled.maze, source.labelled.query, static_cast<Tile*>(item));
}

void write_solution(FieldSource& source, void* item) {
  const LabelledMaze& labelled = source.labelled;
  auto* tile = static_cast<std::uint8_t*>(std::memset(item, 0, source.grid.cells()));
  if (!labelled.is_solved()) return;
  const bool has_passages = labelled.maze.kind() == Kind::walls;
  const std::ptrdiff_t width = source.grid.width;
  *(tile += source.tile_of(labelled.query.start)) = 1;
  for (const Move move : labelled.path) {
    const std::ptrdiff_t step = step_of(move).y * width + step_of(move).x;
    if (has_passages) *(tile += step) = is_diagonal(move) ? 0 : 1;  // a post stays a wall
    *(tile += step) = 1;
  }
}

void write_length(FieldSource& source, void* item) {
  const LabelledMaze& labelled = source.labelled;
  store(labelled.is_solved() ? static_cast<std::int32_t>(labelled.path.size()) : -1, item);
}

void write_maze_id(FieldSource& source, void* item) { store(source.labelled.index, item); }

// maze-dataset's layout: whether each cell has a passage down, then whether it has one rightwards.
void write_connections(FieldSource& source, void* item) {
  const Maze& maze = source.labelled.maze;
  const std::uint8_t* bytes = maze.bytes().data();
  auto* out = static_cast<std::uint8_t*>(item);
  for (const Move side : {Move::down, Move::right})
    maze.for_each_cell([&](Cell cell) { *out++ = (bytes[cell] >> index_of(side)) & 1U; });
}

void write_position(const FieldSource& source, Point cell, void* item) {
  const Point tile = raster_point(source.labelled.maze.kind(), cell);
  store(std::array<std::int32_t, 2>{tile.y, tile.x}, item);
}

void write_start(FieldSource& source, void* item) {
  write_position(source, source.labelled.query.start, item);
}

void write_goal(FieldSource& source, void* item) {
  const LabelledMaze& labelled = source.labelled;
  write_position(source, labelled.is_solved() ? labelled.verdict.goal : labelled.query.goals[0],
                 item);
}

void write_distance(FieldSource& source, void* item) {
  draw_distances(source.labelled.maze, source.distances(), item);
}

void write_actions(FieldSource& source, void* item) {
  const auto [width, height] = source.grid;
  std::vector<std::int32_t> distances(source.grid.cells());
  write_distance(source, distances.data());
  auto* plane = static_cast<std::uint8_t*>(std::memset(item, 0, 4 * source.grid.cells()));
  for (const Move move : straight_moves) {
    const auto [dx, dy] = step_of(move);
    for (std::ptrdiff_t y = std::max(-dy, 0); y < height - std::max(dy, 0); ++y) {
      const std::int32_t* here = &distances[y * width];
      const std::int32_t* there = &distances[(y + dy) * width];
      std::uint8_t* row = plane + y * width;
      for (int x = std::max(-dx, 0), end = width - std::max(dx, 0); x < end; ++x)
        row[x] = std::uint8_t{there[x + dx] + 1 == here[x]} & std::uint8_t{here[x] > 0};
    }
    plane += source.grid.cells();
  }
}

void write_order(FieldSource& source, void* item) {
  std::memset(item, -1, source.grid.cells() * sizeof(std::int32_t));
  for (std::int32_t turn = 0; const Cell cell : source.labelled.expanded)
    store(turn++, item, source.tile_of(source.labelled.maze.point(cell)));
}

void write_moves(FieldSource& source, void* item) {
  store(static_cast<std::int32_t>(source.labelled.moves), item);
}

void write_is_wall_maze(FieldSource& source, void* item) {
  store(source.labelled.maze.kind() == Kind::walls, item);
}

void write_text(FieldSource& source, void* item) {
  *static_cast<std::string*>(item) = source.labelled.text();
}

void write_path(FieldSource& source, void* item) {
  *static_cast<std::string*>(item) = source.labelled.text_path();
}

constexpr std::array<Field, 14> field_table{{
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
     .padding = 0xFF},
    {.name = "actions",
     .file = "actions",
     .type = "|b1",
     .shape = Field::Shape::four_grids,
     .labels = Labels::none,
     .write = write_actions,
     .units = "for left, up, right and down: true if that move is on a shortest path",
     .needs_four_moves = true},
    {.name = "order",
     .file = "orders",
     .type = "<i4",
     .shape = Field::Shape::grid,
     .labels = Labels::order,
     .write = write_order,
     .units = "when the solver expanded the cell, from 0; -1 elsewhere",
     .padding = 0xFF},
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
  std::size_t count;
  Size size;
};

Planes planes_of(Field::Shape shape, Size raster) {
  using enum Field::Shape;
  if (shape == two_planes_of_cells) return {2, {raster.width / 2, raster.height / 2}};
  if (shape == grid || shape == four_grids) return {shape == grid ? 1U : 4U, raster};
  return {1, {shape == position ? 2 : 1, 1}};
}

}  // namespace

std::size_t FieldSource::tile_of(Point cell) const {
  const Point tile = raster_point(labelled.maze.kind(), cell);
  return static_cast<std::size_t>(tile.y) * grid.width + tile.x;
}

std::span<const std::int32_t> FieldSource::distances() {
  if (distances_.empty()) distances_ = distances_from(labelled.maze, labelled.query.goals);
  return distances_;
}

std::vector<std::uint64_t> Field::item_shape(Size grid) const {
  if (!has_planes())
    return shape == Shape::position ? std::vector<std::uint64_t>{2} : std::vector<std::uint64_t>{};
  const auto [count, size] = planes_of(shape, grid);
  const std::uint64_t height = size.height;
  const std::uint64_t width = size.width;
  if (count == 1) return {height, width};
  return {count, height, width};
}

std::size_t Field::item_bytes(Size grid) const {
  const auto [count, size] = planes_of(shape, grid);
  return element_bytes() * count * size.cells();
}

void Field::write_padded(FieldSource& source, Size grid, void* item) const {
  if (grid == source.grid || !has_planes()) return write(source, item);
  std::string tight(item_bytes(source.grid), '\0');
  write(source, tight.data());
  auto* out = static_cast<char*>(std::memset(item, padding, item_bytes(grid)));
  const auto [count, from] = planes_of(shape, source.grid);
  const Size to = planes_of(shape, grid).size;
  const std::size_t element = element_bytes();
  for (std::size_t plane = 0; plane < count; ++plane) {
    for (std::size_t y = 0; y < static_cast<std::size_t>(from.height); ++y) {
      std::memcpy(out + (plane * to.height + y) * to.width * element,
                  &tight[(plane * from.height + y) * from.width * element], from.width * element);
    }
  }
}

void Field::require(Kind kind) const {
  if (!suits(kind)) throw Error(fmt::format("it is a tile maze, which has no {}", name));
}

std::span<const Field> fields() { return field_table; }

std::vector<Field> fields_named(const std::vector<std::string>& names, std::string_view option) {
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
    chosen.push_back(*field);
  }
  return chosen;
}

std::vector<Field> enough_to_grade(std::vector<Field> chosen, std::optional<Moves> moves) {
  const auto has = [&](std::string_view name) {
    return std::ranges::count(chosen, name, &Field::name) > 0;
  };
  if (moves != Moves::eight || !(has("grid") || has("text"))) return chosen;
  for (const Field& field : fields_named({"moves", "is_wall_maze"}, {})) {
    if (!has(field.name)) chosen.push_back(field);
  }
  return chosen;
}

Labels labels_for(std::span<const Field> chosen) {
  return std::ranges::max_element(chosen, {}, &Field::labels)->labels;
}

void require_moves(std::span<const Field> chosen, Moves moves) {
  const auto field = std::ranges::find_if(chosen, &Field::needs_four_moves);
  if (moves == Moves::four || field == chosen.end()) return;
  throw UsageError(say(
      "`moves`: the field '{}' is of straight moves alone, and these labels have 8; give `moves=4`",
      field->name));
}

}  // namespace mazemill
