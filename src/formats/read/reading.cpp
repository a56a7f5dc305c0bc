// Messages that name a place in a file, and the limits on a maze's size.
#include "formats/read/reading.hpp"

#include <fmt/core.h>

#include <utility>

#include "core/strings.hpp"

namespace mazemill {
namespace {

class OneMaze final : public MazeReader {
 public:
  explicit OneMaze(MarkedMaze maze) : maze_(std::move(maze)) {}
  std::optional<MarkedMaze> next() override { return std::exchange(maze_, std::nullopt); }

 private:
  std::optional<MarkedMaze> maze_;
};

}  // namespace

std::string Reading::at(Place place, std::string_view text) const {
  if (place.line == 0) return fmt::format("{}: {}", name, text);
  if (place.column == 0) return fmt::format("{}: line {}: {}", name, place.line, text);
  return fmt::format("{}: line {}, column {}: {}", name, place.line, place.column, text);
}

void Reading::fail(Place place, std::string_view cause) const { throw Error(at(place, cause)); }

void Reading::refuse(Place place, std::string_view cause) const {
  throw NotAMaze(at(place, cause));
}

void Reading::assume(const std::string& text) const { messages.note(text, at({}, text)); }

Size Reading::checked_size(Place place, std::size_t width, std::size_t height) const {
  if (width == 0 || height == 0) fail(place, "the maze has no cells");
  if (width > Maze::max_side || height > Maze::max_side || width * height > Maze::max_cells) {
    fail(place, fmt::format("{}x{} is past the limit of {} cells and {} a side", width, height,
                            with_commas(Maze::max_cells), with_commas(Maze::max_side)));
  }
  return {static_cast<int>(width), static_cast<int>(height)};
}

std::unique_ptr<MazeReader> reader_of_one(MarkedMaze maze) {
  return std::make_unique<OneMaze>(std::move(maze));
}

}  // namespace mazemill
