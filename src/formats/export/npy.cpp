// NumPy arrays of rasters, solution masks and lengths, with a folder for each shape of maze.
#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <map>
#include <nlohmann/json.hpp>

#include "core/say.hpp"
#include "formats/export/fields.hpp"
#include "formats/export/npy_folder.hpp"
#include "formats/export/table.hpp"
#include "io/npy.hpp"
#include "maze/names.hpp"

namespace mazemill::exports {
namespace {

namespace fs = std::filesystem;

void require_float32(const Maze& maze) {
  using Limits = std::numeric_limits<float>;
  for (const double cost : maze.real_costs()) {
    if ((cost > 0 && cost < Limits::min()) || (cost > Limits::max() && cost < HUGE_VAL))
      throw Error(say("the cost {} does not fit in a float32, though jsonl holds it", cost));
  }
}

// In the table's order, and always with the mazes' numbers. No maze is written without its costs.
std::vector<Field> fields_to_write(const ExportSetup& setup, bool has_costs) {
  const std::vector<Field>& asked = setup.fields;
  const bool has_mazes = asked.empty() || has_field(asked, "grid") ||
                         has_field(asked, "connections") || has_field(asked, "image");
  std::vector<Field> chosen;
  for (const Field& field : fields()) {
    const bool is_usual = field.is_exported_by_default || (has_costs && field.name == "cost");
    if ((asked.empty() ? is_usual : has_field(asked, field.name)) || field.name == "maze_id" ||
        (field.name == "costs" && has_costs && has_mazes)) {
      chosen.emplace_back(field).moves = setup.moves;
      chosen.back().scale = setup.scale;
    }
  }
  return chosen;
}

// The arrays of the mazes of one kind and size.
class ArrayFolder {
 public:
  ArrayFolder(fs::path folder, const Encoded& first, std::span<const Field> fields)
      : folder_(std::move(folder)),
        kind_(first.kind),
        size_(first.size),
        has_costs_(first.has_costs),
        solver_(first.solver) {
    make_folder(folder_);
    for (const Field& field : fields) {
      if (!field.suits(kind_)) continue;
      arrays_.emplace_back(
          field, NpyWriter(folder_ / (std::string(field.file) + ".npy"), std::string(field.type),
                           field.item_shape(raster_size(kind_, size_))));
    }
  }

  const fs::path& folder() const { return folder_; }

  void append(const Encoded& maze) {
    if (maze.has_costs != has_costs_) {
      throw Error(
          say("of the {} mazes, some have costs and some have none; export them apart, or name "
              "costs among the `fields`",
              size_));
    }
    std::string_view items = maze.bytes;
    const std::optional<Split> split = maze.split;
    if (splits_.empty() || splits_.back().second != split) splits_.emplace_back(count(), split);
    const Size grid = raster_size(kind_, size_);
    for (auto& [field, array] : arrays_) {
      array.append(items.substr(0, field.item_bytes(grid)));
      items.remove_prefix(field.item_bytes(grid));
    }
  }

  void close() {
    for (auto& [field, array] : arrays_) array.close();
  }

  void write_meta(const Json& how_made, bool is_part) const {
    Json meta{{"kind", name_of(kind_)},
              {"width", size_.width},
              {"height", size_.height},
              {"count", count()}};
    for (const auto& [field, array] : arrays_)
      meta["shapes"][std::string(field.file)] = array.shape();
    for (const auto& [field, array] : arrays_) meta["units"][std::string(field.file)] = field.units;
    if (kind_ == Kind::walls && meta["units"].contains("lengths"))
      meta["units"]["lengths"] = "moves from cell to cell, each two tiles; -1 if unreachable";
    if (meta["units"].contains("actions") && (has_costs_ || how_made["moves"] == 8))
      meta["units"]["actions"] =
          "for each of the moves L U R D 7 9 3 1 that there are: true if it is on a cheapest path";
    meta.update(how_made);
    meta["solver"] = solver_;
    meta["is_part"] = is_part;
    for (const auto& [row, split] : splits_) {
      const Json name = split ? Json(name_of(*split)) : Json();
      if (splits_.size() > 1) meta["splits"].push_back({{"from", row}, {"split", name}});
      if (splits_.size() == 1 && split) meta["split"] = name;
    }
    write_file(folder_ / "meta.json", json_page(meta));
  }

 private:
  std::uint64_t count() const { return arrays_[0].second.shape().front(); }

  fs::path folder_;
  Kind kind_;
  Size size_;
  bool has_costs_;
  std::string solver_;
  std::vector<std::pair<Field, NpyWriter>> arrays_;
  std::vector<std::pair<std::uint64_t, std::optional<Split>>> splits_;  // each from its row on
};

class NpyExporter final : public Exporter {
 public:
  explicit NpyExporter(const ExportSetup& setup)
      : top_(setup.path),
        how_made_(setup.how_made),
        asked_(setup.fields),
        fields_{fields_to_write(setup, false), fields_to_write(setup, true)},
        always_has_costs_(setup.expects_costs) {}

  Encoded encode(const LabelledMaze& labelled) const override {
    FieldSource source(labelled, fields_[0].front().scale);
    Encoded encoded{
        {},
        labelled.maze.kind(),
        labelled.maze.size(),
        labelled.provenance.split,
        always_has_costs_ || (labelled.maze.has_costs() && fields_[0].size() != fields_[1].size()),
        labelled.solver};
    const std::vector<Field>& chosen = fields_of(encoded);
    for (const Field& field : asked_) field.require(encoded.kind);
    if (has_field(chosen, "costs")) require_float32(labelled.maze);
    std::size_t room = 0;
    for (const Field& field : chosen) room += field.item_bytes(source.grid);
    encoded.bytes.resize(room);
    char* item = encoded.bytes.data();
    for (const Field& field : chosen) {
      if (!field.suits(encoded.kind)) continue;
      field.write(source, item);
      item += field.item_bytes(source.grid);
    }
    return encoded;
  }

  void write(const Encoded& maze) override {
    if (current_ == nullptr || std::pair(maze.kind, maze.size) != current_shape_) {
      if (current_ != nullptr) current_->close();  // however many shapes, few files are open
      const std::string size = name_of(maze.size);
      const fs::path folder = top_ / (size + '-' + std::string(name_of(maze.kind)));
      current_ =
          &folders_[size].try_emplace(maze.kind, folder, maze, fields_of(maze)).first->second;
      current_shape_ = {maze.kind, maze.size};
    }
    current_->append(maze);
  }

  // A folder's name says only what is needed to tell it from the others.
  void finish() override {
    if (current_ != nullptr) current_->close();
    for (const auto& [size, kinds] : folders_) {
      for (const auto& [kind, arrays] : kinds)
        arrays.write_meta(how_made_, folders_.size() > 1 || kinds.size() > 1);
      if (kinds.size() > 1) continue;
      const fs::path& folder = kinds.begin()->second.folder();
      if (folders_.size() > 1) {
        fs::rename(folder, top_ / size);
        continue;
      }
      for (const fs::path& file : fs::directory_iterator(folder))
        fs::rename(file, top_ / file.filename());
      fs::remove(folder);
    }
  }

 private:
  const std::vector<Field>& fields_of(const Encoded& maze) const {
    return fields_[maze.has_costs ? 1 : 0];
  }

  fs::path top_;
  const Json& how_made_;
  std::vector<Field> asked_;
  std::array<std::vector<Field>, 2> fields_;  // without costs, and with them
  bool always_has_costs_;
  std::map<std::string, std::map<Kind, ArrayFolder>> folders_;
  ArrayFolder* current_ = nullptr;
  std::pair<Kind, Size> current_shape_;
};

}  // namespace

ExportFormat npy() {
  return {.name = "npy",
          .summary = "a folder of NumPy arrays: grids, solutions, lengths, and more by name",
          .find_own = npy_files_in,
          .has_fields = true,
          .keeps_numbers = true,
          .holds_costs = true,
          .make = make_exporter<NpyExporter>};
}

}  // namespace mazemill::exports
