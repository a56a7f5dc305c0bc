// Reads grids.npy or Maze-Hard's inputs, with the arrays beside them.
#include "formats/read/exported_arrays.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <nlohmann/json.hpp>

#include "formats/read/tile_codes.hpp"
#include "io/json.hpp"
#include "io/npy.hpp"
#include "io/own_files.hpp"

namespace mazemill {
namespace {

namespace fs = std::filesystem;
constexpr std::string_view grids_name = "grids.npy";
constexpr std::string_view hrm_inputs_name = "all__inputs.npy";

// What an export says of itself, if the array lies in one.
Json record_beside(const fs::path& array) {
  const char* name = array.filename() == hrm_inputs_name ? "dataset.json" : "meta.json";
  const fs::path path = array.parent_path() / name;
  return holds_data(path) ? read_json_file(path) : Json::object();
}

class ExportedArrays final : public MazeReader {
 public:
  ExportedArrays(std::shared_ptr<InputFile> file, Reading reading)
      : reading_(std::move(reading)),
        is_hrm_(fs::path(reading_.name).filename() == hrm_inputs_name),
        is_export_(is_hrm_ || fs::path(reading_.name).filename() == grids_name),
        grids_(std::move(file)),
        size_(raster_size()),
        labels_(beside(is_hrm_ ? "all__labels.npy" : "solutions.npy", grids_.row_size())),
        ids_(beside("maze_ids.npy", 1)) {
    Json record = record_beside(reading_.name);
    may_be_walls_ = record["kind"] == "walls";
    if (record.contains("missing"))
      reading_.messages.loss(reading_.at({}, "mazes are missing from this export"));
    if (is_export_ && !labels_ && (is_hrm_ || record["shapes"].contains("solutions")))
      reading_.assume(
          "the labels that were exported with it are gone, so a solver makes any that are needed");
    choose_codes();
    if (!ids_) return;
    look_for_repeats(reading_, [&](const IdVisitor& visit) {
      for (std::uint64_t row = 0; row < ids_->rows(); ++row) visit(id_at(row), 0);
    });
  }

  std::optional<MarkedMaze> next() override {
    if (row_ == grids_.rows()) return std::nullopt;
    const std::uint64_t row = row_++;
    MarkedMaze marked = maze_at(row);
    if (ids_ && repeated_ids.empty()) marked.id = id_at(row);
    if (!labels_) return marked;
    for (const double value : labels_->row(row))
      marked.label.mask.push_back(static_cast<std::uint8_t>(value >= (is_hrm_ ? 3 : 1)));
    return marked;
  }

 private:
  Size raster_size() const {
    const auto bytes_per_tile = static_cast<double>(grids_.element_bytes() + sizeof(double) + 1);
    const std::vector<std::uint64_t>& shape = grids_.shape();
    const auto side = static_cast<std::uint64_t>(std::llround(std::sqrt(grids_.row_size())));
    if (is_hrm_ && side * side == grids_.row_size())
      return reading_.checked_size({}, side, side, bytes_per_tile);
    if (!is_hrm_ && shape.size() == 3)
      return reading_.checked_size({}, shape[2], shape[1], bytes_per_tile);
    reading_.refuse({},
                    "not mazes: the array is neither N x height x width nor Maze-Hard's inputs");
  }

  std::optional<NpyReader> beside(std::string_view name, std::uint64_t row_size) const {
    const std::string path = fs::path(reading_.name).parent_path() / name;
    if (!is_export_ || !holds_data(path)) return std::nullopt;
    NpyReader array(std::make_shared<InputFile>(path));
    if (array.rows() != grids_.rows() || array.row_size() != row_size) {
      reading_.fail({}, fmt::format("{} does not match it in shape", path));
    }
    return array;
  }

  void choose_codes() {
    const ReadOptions& options = reading_.options;
    if (is_hrm_) codes_ = {-1, 1, 0, 2, 3, 4, -1, -1, -1, -1};
    const auto set = [&](const char* option, std::string_view given, int code) {
      const bool has_digit = given.find_first_of("0123456789") != given.npos;
      if (!given.empty() && !has_digit)
        reading_.messages.no_effect(option, "on an array, unless it gives digits");
      if (has_digit && code == 1) codes_[1] = 0;
      for (const char digit : given) {
        if (digit >= '0' && digit <= '9') codes_[digit - '0'] = code;
      }
    };
    set("floor", options.floor, 0);
    set("wall", options.wall, 1);
    if (!is_export_ && options.wall.empty())
      reading_.assume("1 is taken for wall and 0 for open (or give `wall` 0)");
  }

  std::uint64_t id_at(std::uint64_t row) {
    const double id = ids_->row(row).front();
    return id > 0 ? static_cast<std::uint64_t>(std::min(id, 0x1p62)) : 0;
  }

  MarkedMaze maze_at(std::uint64_t row) {
    const std::vector<double> values = grids_.row(row);
    std::vector<std::uint8_t> codes(values.size());
    for (std::size_t tile = 0; tile < codes.size(); ++tile) {
      const double value = values[tile];
      const bool is_digit = value >= 0 && value <= 9 && value == static_cast<int>(value);
      const int code = is_digit ? codes_[static_cast<int>(value)] : -1;
      if (code < 0) refuse_code(value, point_at(tile, size_), row, reading_);
      codes[tile] = code;
    }
    const bool is_walls = may_be_walls_ && is_raster_of_walls(codes, size_);
    return maze_from_codes(codes, is_walls ? Kind::walls : Kind::tiles, size_, row, reading_);
  }

  Reading reading_;
  bool is_hrm_;
  bool is_export_;
  NpyReader grids_;
  Size size_;
  std::optional<NpyReader> labels_;
  std::optional<NpyReader> ids_;
  bool may_be_walls_ = false;
  std::array<int, 10> codes_{0, 1, 2, 3, 4, -1, -1, -1, -1, -1};  // ours, for each digit
  std::uint64_t row_ = 0;
};

}  // namespace

Moves moves_of_array_labels(const std::shared_ptr<InputFile>& file, const Reading& /*reading*/) {
  return record_beside(file->name())["moves"] == 8 ? Moves::eight : Moves::four;
}

std::vector<std::string> companions_of(const fs::path& array) {
  std::vector<std::string> paths;
  for (const char* name :
       {"meta.json", "solutions.npy", "maze_ids.npy", "dataset.json", "all__labels.npy"})
    paths.push_back(array.parent_path() / name);
  return paths;
}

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

bool is_export_without_grids(const fs::path& folder) {
  const fs::path meta = folder / "meta.json";
  return opens_with(meta, "\"shapes\"") && opens_with(meta, "\"maze_ids\"") &&
         !opens_with(meta, "\"grids\"");
}

std::unique_ptr<MazeReader> open_exported_arrays(const std::shared_ptr<InputFile>& file,
                                                 const Reading& reading) {
  return std::make_unique<ExportedArrays>(file, reading);
}

}  // namespace mazemill
