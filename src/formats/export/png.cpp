// A picture for each maze, and their answers in the file where Hugging Face's imagefolder looks.
#include <nlohmann/json.hpp>

#include "formats/export/table.hpp"
#include "formats/read/exported_arrays.hpp"

namespace mazemill::exports {
namespace {

class PngExporter final : public Exporter {
 public:
  explicit PngExporter(const ExportSetup& setup)
      : folder_(setup.path),
        metadata_(folder_ / picture_list_name),
        scale_(setup.scale),
        draws_path_(setup.has_named_solver),
        first_number_(setup.first_number),
        number_(first_number_) {}

  // A line of the metadata, and then the picture.
  Encoded encode(const LabelledMaze& maze) const override {
    maze.require_distinct_ends();
    const Raster raster = draws_path_ ? maze.raster_with_path() : maze.raster();
    const auto [width, height] = raster.size();
    if (std::max(width, height) > std::numeric_limits<int>::max() / scale_)
      throw Error("at this `scale` it is too long for a PNG");
    Picture picture{{width * scale_, height * scale_}, {}};
    picture.pixels.resize(picture.size.cells());
    auto pixel = picture.pixels.begin();
    for (int y = 0; y < picture.size.height; ++y) {
      for (const Tile tile : raster.row(y / scale_))
        pixel = std::fill_n(pixel, scale_, tile_colours[static_cast<std::size_t>(tile)]);
    }
    Json record{{"file_name", numbered_file(first_number_ + maze.position, ".png")}};
    maze.describe(record);
    return {json_line(record) + '\n' + picture.as_png()};
  }

  void write(const Encoded& maze) override {
    const std::string_view bytes = maze.bytes;
    const std::size_t picture = bytes.find('\n') + 1;
    metadata_.write(bytes.substr(0, picture));
    write_file(folder_ / numbered_file(number_++, ".png"), bytes.substr(picture));
  }
  void finish() override { metadata_.close(); }

 private:
  std::filesystem::path folder_;
  OutputFile metadata_;
  int scale_;
  bool draws_path_;
  std::uint64_t first_number_;
  std::uint64_t number_;
};

FileNames png_files_in(const EarlierExport& earlier) {
  FileNames names = own_files(earlier.folder, {std::string(picture_list_name)},
                              is_picture_list(earlier.folder / picture_list_name));
  std::ranges::move(numbered_files_in(earlier, ".png"), std::back_inserter(names));
  return names;
}

}  // namespace

ExportFormat png() {
  return {.name = "png",
          .summary = "a folder of pictures, with their answers in metadata.jsonl",
          .find_own = png_files_in,
          .has_pixels = true,
          .make = make_exporter<PngExporter>};
}

}  // namespace mazemill::exports
