// How each named array is filled.
#include "formats/export/field_writers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "maze/distances.hpp"
#include "maze/movement.hpp"
#include "maze/packing.hpp"
#include "maze/plain_search.hpp"

namespace mazemill {
namespace {

// The export packs items end to end, so none may be taken to be aligned.
template <class Value>
void store(const Value& value, void* item, std::size_t index = 0) {
  std::memcpy(static_cast<char*>(item) + index * sizeof value, &value, sizeof value);
}

void store_floats(std::span<const double> costs, void* item, std::size_t first) {
  for (const double cost : costs) store(as_float32(cost), item, first++);
}

void write_position(const FieldSource& source, Point cell, void* item) {
  const Point tile = raster_point(source.labelled.maze.kind(), cell);
  store(std::array<std::int32_t, 2>{tile.y, tile.x}, item);
}

// Where every move costs 1, the distances say it all, a row at a time.
void write_straight_actions(FieldSource& source, void* item) {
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

// Tells each passage's tile, the side that it is on, and the cost to go by that way and by the
// other.
void for_each_passage(FieldSource& source, auto visit) {
  const Maze& maze = source.labelled.maze;
  if (maze.kind() == Kind::tiles) return;
  const auto by_way_of = [&, costs = source.costs_to_go()](Cell cell) {
    return source.labelled.movement.cost_between(0, maze.cost(cell)) + costs[cell];
  };
  maze.for_each_cell([&](Cell cell) {
    for (const Move side : {Move::right, Move::down}) {
      if (!maze.can_move(cell, side)) continue;
      visit(source.tile_of(maze.point(cell)) + (side == Move::right ? 1 : source.grid.width), side,
            by_way_of(maze.neighbour(cell, side)), by_way_of(cell));
    }
  });
}

// Each tile is written a word at a time, and the next one covers what is too much.
void enlarge(std::span<const std::uint8_t> shades, std::size_t width, std::size_t scale,
             std::uint8_t* plane) {
  constexpr std::uint64_t in_every_byte = ~std::uint64_t{0} / 255;
  std::vector<std::uint8_t> row(width * scale + sizeof in_every_byte);
  for (std::size_t first = 0; first < shades.size(); first += width) {
    std::uint8_t* out = row.data();
    for (const std::uint8_t shade : shades.subspan(first, width)) {
      for (std::size_t word = 0; word * sizeof in_every_byte < scale; ++word)
        store(shade * in_every_byte, out, word);
      out += scale;
    }
    for (std::size_t y = 0; y < scale; ++y) plane = std::copy_n(row.data(), width * scale, plane);
  }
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

std::span<const double> FieldSource::costs_to_go() {
  if (!costs_to_go_.empty()) return costs_to_go_;
  if (!has_unit_moves())
    return costs_to_go_ = costs_to(labelled.maze, labelled.query.goals, labelled.movement);
  costs_to_go_.resize(labelled.maze.slots());
  std::ranges::transform(distances(), costs_to_go_.begin(),
                         [](std::int32_t moves) { return moves < 0 ? HUGE_VAL : moves; });
  return costs_to_go_;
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
  if (source.has_unit_moves()) return write_straight_actions(source, item);
  const Maze& maze = source.labelled.maze;
  const Movement& movement = source.labelled.movement;
  const std::size_t area = source.grid.cells();
  auto* planes = static_cast<std::uint8_t*>(std::memset(item, 0, movement.count() * area));
  const std::vector<bool> is_goal = goal_flags(maze, source.labelled.query);
  maze.for_each_cell([&](Cell cell) {
    if (!maze.is_open(cell) || is_goal[cell]) return;
    const std::size_t tile = source.tile_of(maze.point(cell));
    const unsigned moves = cheapest_moves(maze, cell, source.costs_to_go(), movement);
    for (unsigned move = 0; move < movement.count(); ++move)
      planes[move * area + tile] = (moves >> move) & 1U;
  });
  for_each_passage(source, [&](std::size_t tile, Move side, double onward, double back) {
    planes[index_of(side) * area + tile] = std::uint8_t{onward <= back && onward < HUGE_VAL};
    planes[index_of(opposite(side)) * area + tile] =
        std::uint8_t{back <= onward && back < HUGE_VAL};
  });
}

void write_costs(FieldSource& source, void* item) {
  const Maze& maze = source.labelled.maze;
  if (maze.kind() == Kind::walls || maze.cost_kind() != CostKind::real)
    return store_floats(raster_costs(maze), item, 0);
  const std::size_t width = maze.width();
  for (int y = 0; y < maze.height(); ++y)
    store_floats(maze.real_costs().subspan(maze.cell({0, y}), width), item, y * width);
}

void write_cost(FieldSource& source, void* item) {
  store(source.labelled.is_solved() ? source.labelled.verdict.cost.value : HUGE_VAL, item);
}

void write_cost_to_go(FieldSource& source, void* item) {
  const Maze& maze = source.labelled.maze;
  const std::span<const double> costs = source.costs_to_go();
  for (std::size_t tile = 0; tile < source.grid.cells(); ++tile) store(HUGE_VALF, item, tile);
  maze.for_each_cell(
      [&](Cell cell) { store(as_float32(costs[cell]), item, source.tile_of(maze.point(cell))); });
  for_each_passage(source, [&](std::size_t tile, Move /*side*/, double onward, double back) {
    store(as_float32(std::min(onward, back)), item, tile);
  });
}

void write_order(FieldSource& source, void* item) {
  std::memset(item, -1, source.grid.cells() * sizeof(std::int32_t));
  for (std::int32_t turn = 0; const Cell cell : source.labelled.expanded)
    store(turn++, item, source.tile_of(source.labelled.maze.point(cell)));
}

void write_moves(FieldSource& source, void* item) {
  store(static_cast<std::int32_t>(source.labelled.movement.count()), item);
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

void write_route(FieldSource& source, void* item) {
  *static_cast<std::vector<Point>*>(item) = source.labelled.route();
}

// But for the ends, the three planes are alike. The last holds the tiles until it is needed.
void write_image(FieldSource& source, void* item) {
  const Query& query = source.labelled.query;
  const std::size_t scale = source.scale;
  const std::size_t width = source.grid.width * scale;
  const std::size_t area = source.grid.cells() * scale * scale;
  auto* red = static_cast<std::uint8_t*>(item);
  const std::span shades(scale == 1 ? red : red + 2 * area, source.grid.cells());
  write_grid(source, shades.data());
  for (std::uint8_t& shade : shades) shade = static_cast<Tile>(shade) == Tile::wall ? 0 : 255;
  if (scale > 1) enlarge(shades, source.grid.width, scale, red);
  std::copy_n(red, area, red + area);
  std::copy_n(red, area, red + 2 * area);

  const auto paint = [&](Point cell, Tile end) {
    const auto [x, y] = raster_point(source.labelled.maze.kind(), cell);
    const auto [r, g, b] = tile_colours[static_cast<std::size_t>(end)];
    for (std::uint8_t* corner = red + (y * width + x) * scale;
         const std::uint8_t shade : {r, g, b}) {
      for (std::size_t row = 0; row < scale; ++row) std::fill_n(corner + row * width, scale, shade);
      corner += area;
    }
  };
  for (const Point goal : query.goals) paint(goal, Tile::goal);
  paint(query.start, Tile::start);
}

void write_trace(FieldSource& source, void* item) {
  static_cast<std::vector<TraceStep>*>(item)->assign(source.labelled.steps.begin(),
                                                     source.labelled.steps.end());
}

void write_generator(FieldSource& source, void* item) {
  *static_cast<std::string*>(item) = source.labelled.generator;
}

void write_layout(FieldSource& source, void* item) {
  *static_cast<std::string*>(item) =
      fmt::format("h{:016x}", Packer().layout_hash(source.labelled.maze));
}

void write_diagonal(FieldSource& source, void* item) {
  *static_cast<std::string*>(item) = name_of(source.labelled.movement.diagonal);
}

void write_diagonal_cost(FieldSource& source, void* item) {
  store(source.labelled.movement.diagonal_cost, item);
}

void write_cost_rule(FieldSource& source, void* item) {
  *static_cast<std::string*>(item) = name_of(source.labelled.movement.cost_rule);
}

}  // namespace mazemill
