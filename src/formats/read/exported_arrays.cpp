// Reads grids.npy or Maze-Hard's inputs, with the arrays beside them.
#include "formats/read/exported_arrays.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "formats/read/tile_codes.hpp"
#include "io/json.hpp"
#include "io/npy.hpp"

namespace mazemill {
namespace {

namespace fs = std::filesystem;
constexpr std::string_view grids_name = "grids.npy";
constexpr std::string_view hrm_inputs_name = "all__inputs.npy";

class ExportedArrays final : public MazeReader {
 public:
  ExportedArrays(std::shared_ptr<InputFile> file, Reading reading)
      : reading_(std::move(reading)),
        folder_(fs::path(reading_.name).parent_path()),
        is_hrm_(fs::path(reading_.name).filename() == hrm_inputs_name),
        grids_(std::move(file)),
        labels_(beside(is_hrm_ ? "all__labels.npy" : "solutions.npy", grids_.row_size())),
        ids_(beside("maze_ids.npy", 1)) {
    const std::vector<std::uint64_t>& shape = grids_.shape();
    const auto side = static_cast<std::uint64_t>(std::llround(std::sqrt(grids_.row_size())));
    if (is_hrm_ && side * side == grids_.row_size()) {
      size_ = reading_.checked_size({}, side, side);
    } else if (!is_hrm_ && shape.size() == 3) {
      size_ = reading_.checked_size({}, shape[2], shape[1]);
    } else {
      reading_.refuse({},
                      "not mazes: the array is neither N x height x width nor Maze-Hard's inputs");
    }
    if (const fs::path meta = folder_ / "meta.json";
        holds_data(meta) && size_.width > 2 && size_.height > 2) {
      Json json = read_json_file(meta);
      if (json["kind"] == "walls" && size_.cells() % 2 == 1) kind_ = Kind::walls;
      if (json["moves"] == 8)
        reading_.assume("its labels have 8 moves; 'score' needs `moves` 8, and answers as moves");
    }
    const fs::path record = folder_ / (is_hrm_ ? "dataset.json" : "meta.json");
    if (holds_data(record) && read_json_file(record).contains("missing")) {
      reading_.messages.warning(
          "exports that lack mazes",
          reading_.at({}, "mazes are missing from this export, as " + record.string() + " says"));
    }
  }

  std::optional<MarkedMaze> next() override {
    if (row_ == grids_.rows()) return std::nullopt;
    const std::uint64_t row = row_++;
    MarkedMaze marked = maze_at(row);
    if (ids_)
      marked.id = static_cast<std::uint64_t>(std::clamp(ids_->row(row).front(), 0.0, 0x1p62));
    if (!labels_) return marked;
    for (const double value : labels_->row(row)) {
      marked.label.push_back(static_cast<std::uint8_t>(value >= (is_hrm_ ? 3 : 1)));
    }
    return marked;
  }

 private:
  std::optional<NpyReader> beside(std::string_view name, std::uint64_t row_size) const {
    const std::string own = fs::path(reading_.name).filename();
    const std::string path = folder_ / name;
    if ((own != grids_name && own != hrm_inputs_name) || !holds_data(path)) return std::nullopt;
    NpyReader array(std::make_shared<InputFile>(path));
    if (array.rows() != grids_.rows() || array.row_size() != row_size) {
      reading_.fail({}, fmt::format("{} does not match it in shape", path));
    }
    return array;
  }

  MarkedMaze maze_at(std::uint64_t row) {
    // Maze-Hard has 1 for wall too, and then our other codes plus one, but 2 for open.
    const auto code_of = [this](double value) {
      return !is_hrm_ || value == 1 ? value : value - (value == 2 ? 2 : 1);
    };
    return maze_from_codes(grids_.row(row), code_of, kind_, size_, row, reading_);
  }

  Reading reading_;
  fs::path folder_;
  bool is_hrm_;
  NpyReader grids_;
  std::optional<NpyReader> labels_;
  std::optional<NpyReader> ids_;
  Kind kind_ = Kind::tiles;
  Size size_;
  std::uint64_t row_ = 0;
};

}  // namespace

std::vector<std::string> exported_arrays_in(const fs::path& folder) {
  for (const std::string_view name : {grids_name, hrm_inputs_name}) {
    if (holds_data(folder / name)) return {folder / name};
  }
  std::vector<std::string> arrays;
  for (const char* subset : {"test", "train", "val"}) {
    const fs::path path = folder / subset / hrm_inputs_name;
    if (holds_data(folder / "identifiers.json") && holds_data(path)) arrays.push_back(path);
  }
  return arrays;
}

std::unique_ptr<MazeReader> open_exported_arrays(const std::shared_ptr<InputFile>& file,
                                                 const Reading& reading) {
  return std::make_unique<ExportedArrays>(file, reading);
}

}  // namespace mazemill
