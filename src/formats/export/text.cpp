// Rasters as maze-dataset prints them: '#', space, S, E, and X for the path.
#include <algorithm>

#include "formats/export/table.hpp"

namespace mazemill::exports {
namespace {

// Blank columns and rows at the edges, or every second column blank, could be read as layout.
bool needs_visible_floor(const Raster& raster) {
  const Point last = raster.size().last();
  const auto is_blank_row = [&](int y) {
    return std::ranges::count(raster.row(y), Tile::open) > last.x;
  };
  const auto is_blank_column = [&](int x) {
    for (int y = 0; y <= last.y; ++y) {
      if (raster.at({x, y}) != Tile::open) return false;
    }
    return true;
  };
  return is_blank_row(0) || is_blank_row(last.y) || is_blank_column(0) || is_blank_column(last.x) ||
         is_blank_column(std::min(1, last.x));
}

class TextExporter final : public StreamExporter {
 public:
  explicit TextExporter(const ExportSetup& setup) : StreamExporter(setup, "\n") {}

  Encoded encode(const LabelledMaze& maze) const override {
    maze.require_distinct_ends();
    const Raster raster = maze.raster_with_path();
    // With no # beside it, X would be read as wall.
    const bool has_wall = std::ranges::find(raster.tiles(), Tile::wall) != raster.tiles().end();
    const std::string symbols{needs_visible_floor(raster) ? '.' : ' ', '#', 'S', 'E',
                              has_wall ? 'X' : 'o'};
    return {raster.spell(symbols, "\n")};
  }
};

}  // namespace

ExportFormat text() {
  return {.name = "text",
          .summary = "rasters of '#', S and E, with an empty line between",
          .solver = "",
          .make = make_exporter<TextExporter>};
}

}  // namespace mazemill::exports
