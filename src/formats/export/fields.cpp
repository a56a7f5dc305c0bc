// How each named array is filled.
#include "formats/export/fields.hpp"

#include <algorithm>
#include <array>
#include <cstring>

namespace mazemill {
namespace {

void write_grid(const LabelledMaze& /*labelled*/, const Raster& raster, char* item) {
  std::ranges::transform(raster.tiles(), item, [](Tile tile) {
    return static_cast<char>(tile == Tile::path ? Tile::open : tile);
  });
}

void write_solution(const LabelledMaze& labelled, const Raster& raster, char* item) {
  labelled.is_solved() ? std::ranges::copy(raster.path_mask(labelled.verdict.goal), item).out
                       : std::fill_n(item, raster.tiles().size(), '\0');
}

void write_length(const LabelledMaze& labelled, const Raster& /*raster*/, char* item) {
  const auto length = labelled.is_solved() ? static_cast<std::int32_t>(labelled.path.size()) : -1;
  std::memcpy(item, &length, sizeof length);
}

void write_maze_id(const LabelledMaze& labelled, const Raster& /*raster*/, char* item) {
  std::memcpy(item, &labelled.index, sizeof labelled.index);
}

// maze-dataset's layout: whether each cell has a passage down, then whether it has one rightwards.
void write_connections(const LabelledMaze& labelled, const Raster& /*raster*/, char* item) {
  const std::uint8_t* bytes = labelled.maze.bytes().data();
  for (const Move side : {Move::down, Move::right}) {
    labelled.maze.for_each_cell(
        [&](Cell cell) { *item++ = static_cast<char>((bytes[cell] >> index_of(side)) & 1U); });
  }
}

using enum Field::Shape;
constexpr std::array<Field, 5> table{{
    {"grid", "grids", "|u1", grid, false, write_grid},
    {"solution", "solutions", "|u1", grid, true, write_solution},
    {"length", "lengths", "<i4", number, true, write_length},
    {"maze_id", "maze_ids", "<i8", number, false, write_maze_id},
    {"connections", "connections", "|b1", two_planes_of_cells, false, write_connections},
}};

}  // namespace

std::span<const Field> fields() { return table; }

std::vector<std::uint64_t> Field::item_shape(Size grid) const {
  const std::uint64_t height = grid.height;
  const std::uint64_t width = grid.width;
  if (shape == Shape::number) return {};
  if (shape == Shape::grid) return {height, width};
  return {2, height / 2, width / 2};
}

std::size_t Field::item_bytes(Size grid) const {
  if (shape == Shape::number) return element_bytes();
  const Size cells{grid.width / 2, grid.height / 2};
  return element_bytes() * (shape == Shape::grid ? grid.cells() : 2 * cells.cells());
}

}  // namespace mazemill
