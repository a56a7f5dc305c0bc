// What several formats require of a maze, and writing to one stream or to numbered files.
#include "formats/export/exporter.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/say.hpp"
#include "core/strings.hpp"
#include "maze/names.hpp"
#include "mazemill/error.hpp"

namespace mazemill {

Raster LabelledMaze::raster() const { return {maze, query}; }

Raster LabelledMaze::raster_with_path() const {
  Raster drawn = raster();
  drawn.draw_path(query.start, path);
  return drawn;
}

std::string LabelledMaze::text() const {
  std::string lines = raster().spell(" #SE", "\n");
  lines.pop_back();
  return lines;
}

std::string LabelledMaze::text_path() const {
  return spell_path(raster_path(maze, query.start, path));
}

std::vector<Point> LabelledMaze::route() const {
  if (!is_solved()) return {};
  const std::vector<Move> moves = raster_path(maze, query.start, path);
  std::vector<Point> tiles(moves.size() + 1, raster_point(maze.kind(), query.start));
  for (std::size_t i = 0; i < moves.size(); ++i) tiles[i + 1] = tiles[i] + step_of(moves[i]);
  return tiles;
}

void LabelledMaze::require_distinct_ends() const {
  if (maze.size().cells() > 1 && std::ranges::count(query.goals, query.start) > 0) {
    throw Error("its start is also a goal, and a tile can show only one");
  }
}

void LabelledMaze::require_one_goal_and_a_path() const {
  if (query.goals.size() > 1) throw Error("it has several goals; choose one with `goal`");
  if (!is_solved()) throw Error("it has no path; generate with `solvable`");
}

void LabelledMaze::require_square() const {
  if (maze.width() != maze.height()) throw Error(say("it is {}, not square", maze.size()));
}

StreamExporter::StreamExporter(const ExportSetup& setup, std::string separator)
    : file_(setup.path), separator_(std::move(separator)) {}

void StreamExporter::write(const Encoded& maze) {
  if (file_.size() > 0) file_.write(separator_);
  file_.write(maze.bytes);
}

std::string numbered_file(std::uint64_t number, std::string_view ending) {
  return fmt::format("maze-{:07}{}", number, ending);
}

// An export numbers from 0, though some of its files may have gone. A number that lies far beyond
// the others is a user's.
FileNames numbered_files_in(const std::filesystem::path& folder, std::string_view ending) {
  std::vector<std::uint64_t> numbers;
  std::error_code absent;
  for (const auto& entry : std::filesystem::directory_iterator(folder, absent)) {
    const std::string name = entry.path().filename();
    const auto number = parse_number<std::uint64_t>(
        name.substr(0, name.find('.')).substr(name.starts_with("maze-") ? 5 : 0));
    if (number && name == numbered_file(*number, ending) && entry.is_regular_file())
      numbers.push_back(*number);
  }
  std::ranges::sort(numbers);
  while (!numbers.empty() && numbers.back() >= 2 * numbers.size()) numbers.pop_back();
  FileNames names;
  for (const std::uint64_t number : numbers) names.push_back(numbered_file(number, ending));
  return names;
}

}  // namespace mazemill
