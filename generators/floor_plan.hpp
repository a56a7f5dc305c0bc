// What generators of one connected floor have in common.
#pragma once

#include <algorithm>

#include "mazemill/generator.hpp"

namespace mazemill::generators {

/// A generator of one connected floor, which may lie anywhere: the corners are joined to it.
class FloorPlan : public Generator {
 public:
  void open_corners(Maze& maze) final {
    tunnel_to_floor(maze, {0, 0}, 1);
    tunnel_to_floor(maze, maze.size().last(), -1);
  }

 private:
  // Where there is no floor at all, the corner becomes it.
  static Point nearest_floor(const Maze& maze, Point corner, int inward) {
    const Point last = maze.size().last();
    for (int distance = 0; distance <= last.x + last.y; ++distance) {
      for (int x = std::max(0, distance - last.y); x <= std::min(distance, last.x); ++x) {
        const Point tile = corner + Point{inward * x, inward * (distance - x)};
        if (maze.is_open(tile)) return tile;
      }
    }
    return corner;
  }

  static void tunnel_to_floor(Maze& maze, Point corner, int inward) {
    const Point floor = nearest_floor(maze, corner, inward);
    for (Point at = corner;; (at.x != floor.x ? at.x : at.y) += inward) {
      maze.open_tile(maze.cell(at));
      if (at == floor) return;
    }
  }
};

}  // namespace mazemill::generators
