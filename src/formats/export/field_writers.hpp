// A function for each field, which fills one item.
#pragma once

#include <span>
#include <vector>

#include "formats/export/exporter.hpp"

namespace mazemill {

/// One maze, with what several of its fields share, which is worked out once.
class FieldSource {
 public:
  FieldSource(const LabelledMaze& maze, int its_scale)
      : labelled(maze), grid(raster_size(maze.maze.kind(), maze.maze.size())), scale(its_scale) {}

  /// Where a cell is among the tiles of the grid, in reading order.
  std::size_t tile_of(Point cell) const;
  /// To the nearest goal, for each slot of the maze.
  std::span<const std::int32_t> distances();
  std::span<const double> costs_to_go();
  bool has_unit_moves() const {
    return !labelled.maze.has_costs() && !labelled.movement.has_diagonals();
  }

  const LabelledMaze& labelled;
  const Size grid;
  const int scale;

 private:
  std::vector<std::int32_t> distances_;
  std::vector<double> costs_to_go_;
};

void write_grid(FieldSource& source, void* item);
void write_solution(FieldSource& source, void* item);
void write_length(FieldSource& source, void* item);
void write_maze_id(FieldSource& source, void* item);
void write_connections(FieldSource& source, void* item);
void write_start(FieldSource& source, void* item);
void write_goal(FieldSource& source, void* item);
void write_distance(FieldSource& source, void* item);
void write_actions(FieldSource& source, void* item);
void write_costs(FieldSource& source, void* item);
void write_cost(FieldSource& source, void* item);
void write_cost_to_go(FieldSource& source, void* item);
void write_order(FieldSource& source, void* item);
void write_moves(FieldSource& source, void* item);
void write_is_wall_maze(FieldSource& source, void* item);
void write_text(FieldSource& source, void* item);
void write_path(FieldSource& source, void* item);
void write_route(FieldSource& source, void* item);
void write_image(FieldSource& source, void* item);
void write_trace(FieldSource& source, void* item);
void write_generator(FieldSource& source, void* item);
void write_layout(FieldSource& source, void* item);
void write_diagonal(FieldSource& source, void* item);
void write_diagonal_cost(FieldSource& source, void* item);
void write_cost_rule(FieldSource& source, void* item);

}  // namespace mazemill
