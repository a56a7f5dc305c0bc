// What several formats require of a maze, and writing to one stream or to numbered files.
#include "formats/export/exporter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "core/say.hpp"
#include "core/strings.hpp"
#include "formats/read/stored_movement.hpp"
#include "io/gzip.hpp"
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

void LabelledMaze::describe(Json& record) const {
  const auto add = [&](const char* key, Json value) {
    append_member(record, key, std::move(value));
  };
  const auto pair = [](Point point) { return Json::array({point.x, point.y}); };
  add("maze", index);
  add("query", query_index);
  add("text", text());
  add("start", pair(query.start));
  add("goal", pair(verdict.goal));
  add("path", is_solved() ? Json(spell_path(path)) : Json());
  add("path_length", is_solved() ? Json(path.size()) : Json());
  add("kind", name_of(maze.kind()));
  add("width", maze.width());
  add("height", maze.height());
  add("source", source.empty() ? Json() : Json(source));
  add("generator", generator.empty() ? Json() : Json(generator));
  add("seed", seed ? Json(*seed) : Json());
  add("solver", solver);
  add("moves", movement.count());
  store_rules(movement, '_', record);
  add("text_start", pair(raster_point(maze.kind(), query.start)));
  add("text_goal", pair(raster_point(maze.kind(), verdict.goal)));
  add("text_path", is_solved() ? Json(text_path()) : Json());
  if (provenance.split) add("split", name_of(*provenance.split));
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
    : file_(setup.path),
      separator_(std::move(separator)),
      is_compressed_(setup.name.ends_with(".gz")) {}

// The first maze takes the bytes of them all.
void StreamExporter::pack(std::span<Encoded> block) const {
  if (!is_compressed_ || block.empty()) return;
  for (Encoded& maze : block.subspan(1))
    block[0].bytes.append(separator_).append(std::exchange(maze, {}).bytes);
  block[0].bytes = gzipped(block[0].bytes);
}

void StreamExporter::write(const Encoded& maze) {
  if (maze.bytes.empty()) return;
  if (file_.size() > 0 && !separator_.empty())
    file_.write(is_compressed_ ? gzipped(separator_) : separator_);
  file_.write(maze.bytes);
}

std::string numbered_file(std::uint64_t number, std::string_view ending) {
  return fmt::format("maze-{:07}{}", number, ending);
}

// An export numbers its files in a row, though some of its files may have gone. A number that lies
// far beyond the others is a user's.
FileNames numbered_files_in(const EarlierExport& earlier, std::string_view ending) {
  std::vector<std::uint64_t> numbers;
  std::error_code absent;
  for (const auto& entry : std::filesystem::directory_iterator(earlier.folder, absent)) {
    const std::string name = entry.path().filename();
    const auto number = parse_number<std::uint64_t>(
        name.substr(0, name.find('.')).substr(name.starts_with("maze-") ? 5 : 0));
    if (number && *number >= earlier.first_number && name == numbered_file(*number, ending) &&
        entry.is_regular_file())
      numbers.push_back(*number);
  }
  std::ranges::sort(numbers);
  while (!numbers.empty() && numbers.back() - earlier.first_number >= 2 * numbers.size())
    numbers.pop_back();
  FileNames names;
  for (const std::uint64_t number : numbers) names.push_back(numbered_file(number, ending));
  return names;
}

}  // namespace mazemill
