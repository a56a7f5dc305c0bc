// What several formats require of a maze, and writing to one stream.
#include "formats/export/exporter.hpp"

#include <algorithm>

#include "maze/names.hpp"
#include "mazemill/error.hpp"

namespace mazemill {

Raster LabelledMaze::raster() const { return {maze, query}; }

Raster LabelledMaze::raster_with_path() const {
  Raster drawn = raster();
  drawn.draw_path(query.start, path);
  return drawn;
}

void LabelledMaze::require_distinct_ends() const {
  if (maze.size().cells() > 1 && std::ranges::count(query.goals, query.start) > 0) {
    throw Error("its start is also a goal, and a tile can show only one");
  }
}

void LabelledMaze::require_one_goal_and_a_path() const {
  if (query.goals.size() > 1) throw Error("it has several goals; choose one with `goal` X,Y");
  if (!is_solved()) throw Error("it has no path; generate with `solvable`");
}

void LabelledMaze::require_square() const {
  if (maze.width() != maze.height()) throw Error("it is " + name_of(maze.size()) + ", not square");
}

StreamExporter::StreamExporter(const ExportSetup& setup, std::string separator)
    : file_(setup.path), separator_(std::move(separator)) {}

void StreamExporter::write(const Encoded& maze) {
  if (file_.size() > 0) file_.write(separator_);
  file_.write(maze.bytes);
}

}  // namespace mazemill
