// Messages that name a place in a file, the limits on a maze's size, and ids that repeat.
#include "formats/read/context.hpp"

#include <algorithm>
#include <utility>

#include "core/strings.hpp"
#include "maze/raster.hpp"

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

Diagnostic ReadContext::at(Place place, const Diagnostic& text) const {
  if (place.line == 0) return say("{}: {}", name, text);
  if (place.column == 0) return say("{}: line {}: {}", name, place.line, text);
  return say("{}: line {}, column {}: {}", name, place.line, place.column, text);
}

Point ReadContext::given_cell(Point given, Kind kind, Size size) const {
  if (options.units == Units::cells || kind == Kind::tiles) return given;
  const Point cell = cell_at(kind, given);
  if (is_cell(given) && size.contains(cell)) return cell;
  fail(
      "the tile {} cannot be an end: this wall maze's cells are in the odd rows up to {} "
      "and the odd columns up to {}",
      given, 2 * size.height - 1, 2 * size.width - 1);
}

Size ReadContext::checked_size(Place place, std::size_t width, std::size_t height,
                               double reading_bytes_per_cell) const {
  if (width == 0 || height == 0) fail(place, "the maze has no cells");
  if (width > Maze::max_side || height > Maze::max_side || width * height > Maze::max_cells) {
    fail(place, "{} rows of {} are past the limit of {} cells and {} a side", height, width,
         with_commas(Maze::max_cells), with_commas(Maze::max_side));
  }
  const Size size{static_cast<int>(width), static_cast<int>(height)};
  if (const Diagnostic lack = limit.lack(size, reading_bytes_per_cell); !lack.empty())
    fail(place, "{}", lack);
  return size;
}

void MazeReader::look_for_repeats(const ReadContext& context,
                                  const std::function<void(const IdVisitor&)>& for_each_id) {
  using Id = std::pair<std::uint64_t, std::uint64_t>;
  std::optional<Id> last;
  bool ascends = true;  // as they nearly always do, and then they need not be kept
  for_each_id([&](std::uint64_t maze, std::uint64_t query) {
    ascends &= std::exchange(last, Id{maze, query}) < Id{maze, query};
  });
  if (ascends) return;
  std::vector<Id> ids;
  for_each_id([&](std::uint64_t maze, std::uint64_t query) {
    ids.emplace_back(maze, query);
    repeated_ids.push_back(maze);
  });
  std::ranges::sort(ids);
  if (std::ranges::adjacent_find(ids) == ids.end()) return repeated_ids.clear();
  context.assume("its maze ids repeat, so its mazes are numbered by position, from 0");
}

std::unique_ptr<MazeReader> reader_of_one(MarkedMaze maze) {
  return std::make_unique<OneMaze>(std::move(maze));
}

}  // namespace mazemill
