// Which of a grid's two values is the wall.
#pragma once

#include "formats/read/reading.hpp"

namespace mazemill {

/// Whether the blocked tiles frame the grid but for a few gaps, and the others hang together as
/// corridors do. Obstacles in an open field have a frame of floor, and do not.
bool frame_shows_wall(const BitGrid& open);

/// Whether the floor frames the maze, and the walls make corridors between its ends.
bool looks_inside_out(const MarkedMaze& marked, bool has_own_ends);
/// Of one move or more, between ends that are open.
bool has_path(const Maze& maze, const Query& query);
/// False too for a maze that is too large to search.
bool lacks_path(const MarkedMaze& marked);

/// Warns of the mazes in one file that were read with 1 for wall, if 0 looks like it.
class PolarityWatch {
 public:
  /// A border of 4s would have to be named as wall too.
  void look_at(const MarkedMaze& marked, bool has_own_ends, bool has_border_of_4,
               const Reading& reading);

 private:
  int looks_left_ = 100;  // a file's mazes are alike
};

}  // namespace mazemill
