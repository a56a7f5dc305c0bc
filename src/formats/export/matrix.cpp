// Rasters as codes, separated by spaces or, in a file named .csv, by commas.
#include "formats/export/table.hpp"

namespace mazemill::exports {
namespace {

class MatrixExporter final : public StreamExporter {
 public:
  explicit MatrixExporter(const ExportSetup& setup)
      : StreamExporter(setup, "\n"),
        separator_(setup.name.ends_with(".csv") || setup.name.ends_with(".csv.gz") ? ',' : ' ') {}

  Encoded encode(const LabelledMaze& maze) const override {
    maze.require_distinct_ends();
    const Raster raster = maze.raster_with_path();
    std::string text(2 * raster.tiles().size(), separator_);
    char* out = text.data();
    for (int y = 0; y < raster.size().height; ++y) {
      for (const Tile tile : raster.row(y)) {
        *out = static_cast<char>('0' + static_cast<int>(tile));
        out += 2;
      }
      out[-1] = '\n';
    }
    return {std::move(text)};
  }

 private:
  char separator_;
};

}  // namespace

ExportFormat matrix() {
  return {.name = "matrix",
          .summary = "rasters of 0 open, 1 wall, 2 start, 3 end, 4 path",
          .solver = "",
          .make = make_exporter<MatrixExporter>};
}

}  // namespace mazemill::exports
