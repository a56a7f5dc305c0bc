// What a generator of mazes must provide.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "mazemill/maze.hpp"
#include "mazemill/parameters.hpp"
#include "mazemill/rng.hpp"

namespace mazemill {

/// Each thread has its own, so it may keep scratch space between mazes.
class Generator {
 public:
  virtual ~Generator() = default;

  /// The maze arrives at its size, with every wall standing or every tile blocked. What it
  /// becomes must depend on nothing but that size, the arguments and `rng`.
  virtual void generate(Maze& maze, Rng& rng) = 0;

  /// Called on a tile maze whose ends will be its top left and bottom right.
  virtual void open_corners(Maze& maze) {
    maze.open_tile(maze.cell({0, 0}));
    maze.open_tile(maze.cell(maze.size().last()));
  }
};

struct GeneratorInfo {
  std::string name;
  std::string summary;
  Kind kind = Kind::walls;
  bool perfect = false;  ///< every maze is a spanning tree of its cells
  double scratch_bytes_per_cell = 8;
  std::vector<Parameter> parameters = {};
  std::function<std::unique_ptr<Generator>(const Arguments&)> make;
  /// Whether val and test draw from train's random stream. That is safe only if the same random
  /// numbers, taken a few places later, make an unrelated maze.
  bool shares_stream_between_splits = false;
  /// Whether it gains `terrain` and `max-cost`. It does not if it has a parameter of either name.
  bool takes_terrain = true;
  double scratch_bytes_per_column = 8;  ///< besides, for what it keeps of a few whole rows
};

}  // namespace mazemill
