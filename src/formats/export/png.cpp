// A picture for each maze, one pixel a tile, in maze-dataset's colours.
#include <array>

#include "formats/drawing/picture.hpp"
#include "formats/export/table.hpp"

namespace mazemill::exports {
namespace {

class PngExporter final : public Exporter {
 public:
  explicit PngExporter(const ExportSetup& setup) : folder_(setup.path) {}

  Encoded encode(const LabelledMaze& maze) const override {
    constexpr std::array<Colour, 5> colours{
        {{255, 255, 255}, {0, 0, 0}, {0, 255, 0}, {255, 0, 0}, {0, 0, 255}}};
    maze.require_distinct_ends();
    const Raster raster = maze.raster_with_path();
    Picture picture{raster.size(), {}};
    picture.pixels.reserve(raster.tiles().size());
    for (const Tile tile : raster.tiles())
      picture.pixels.push_back(colours[static_cast<std::size_t>(tile)]);
    return {picture.as_png()};
  }

  void write(const Encoded& maze) override {
    write_file(folder_ / numbered_file(written_++, ".png"), maze.bytes);
  }
  void finish() override {}

 private:
  std::filesystem::path folder_;
  std::uint64_t written_ = 0;
};

FileNames png_files_in(const std::filesystem::path& folder, const std::string& /*subset*/) {
  return numbered_files_in(folder, ".png");
}

}  // namespace

ExportFormat png() {
  return {.name = "png",
          .summary = "a folder of pictures, one pixel a tile",
          .find_own = png_files_in,
          .solver = "",
          .make = make_exporter<PngExporter>};
}

}  // namespace mazemill::exports
