// Finds the arrays of mazes in an export's folder, and opens its record, labels and maze numbers.
#include "formats/read/exported_arrays.hpp"

#include "formats/read/stored_movement.hpp"
#include "io/own_files.hpp"
#include "maze/raster.hpp"

namespace mazemill {

namespace fs = std::filesystem;

namespace {

SplitsByRow splits_of(const fs::path& array, const Json& record) {
  if (array.filename() == hrm_inputs_name)
    return {{0, split_named(fs::weakly_canonical(array).parent_path().filename().string())}};
  if (array.filename() != grids_name && array.filename() != connections_name)
    return {{0, std::nullopt}};
  SplitsByRow splits{{0, split_in(record)}};
  for (const Json& run : record.value("splits", Json::array()))
    splits[whole_number(run, "from").value_or(0)] = split_in(run);
  return splits;
}

}  // namespace

std::optional<Split> split_in(const Json& record) {
  const auto own = record.find("split");
  if (own != record.end() && own->is_string()) return split_named(own->get<std::string>());
  return record.contains("options") ? split_in(record["options"]) : std::nullopt;
}

bool is_picture_list(const fs::path& file) {
  return file.filename() == picture_list_name && opens_with(file, R"({"file_name":"maze-)") &&
         opens_with(file, R"(,"query":)");
}

Json record_beside(const fs::path& array) {
  const char* name = array.filename() == hrm_inputs_name ? "dataset.json" : "meta.json";
  const fs::path path = array.parent_path() / name;
  return holds_data(path) ? read_json_file(path) : Json::object();
}

ArrayCompanions::ArrayCompanions(const ReadContext& context, std::uint64_t mazes,
                                 std::uint64_t tiles)
    : is_hrm(fs::path(context.name).filename() == hrm_inputs_name),
      is_export(is_hrm || fs::path(context.name).filename() == grids_name ||
                fs::path(context.name).filename() == connections_name),
      context_(context),
      mazes_(mazes),
      labels_(open(is_hrm ? "all__labels.npy" : "solutions.npy", tiles)),
      ids_(open("maze_ids.npy", 1)) {
  Json record = record_beside(context.name);
  splits_ = splits_of(context.name, record);
  are_as_generated_ = is_export && record["options"].contains("generator");
  has_record = is_export && record.contains("shapes");
  may_be_walls = record["kind"] == "walls";
  if (is_exported_with_costs(context.name)) {
    costs_ = open("costs.npy", tiles);
    if (!costs_) context.fail("its mazes have costs, but the costs.npy beside it is gone");
  }
  if (record.contains("missing")) {
    context.messages.loss(context.at({}, "mazes are missing from this export"));
  } else if (is_export && record["complete"] == false && !record.contains("shard")) {
    context.assume("this export is of a shard, and so has only a part of its dataset's mazes");
  }
  if (is_export && !labels_ && (is_hrm || record["shapes"].contains("solutions")))
    context.assume(
        "the labels that were exported with it are gone, so a solver makes any that are needed");
}

std::optional<NpyReader> ArrayCompanions::open(std::string_view name,
                                               std::uint64_t row_size) const {
  const std::string path = fs::path(context_.name).parent_path() / name;
  if (!is_export || !holds_data(path)) return std::nullopt;
  NpyReader array(std::make_shared<InputFile>(path));
  if (array.rows() != mazes_ || array.row_size() != row_size)
    context_.fail("{} does not match it in shape", path);
  return array;
}

std::uint64_t ArrayCompanions::id_at(std::uint64_t row) {
  const double id = ids_->row(row).front();
  return id > 0 ? static_cast<std::uint64_t>(std::min(id, 0x1p62)) : 0;
}

void ArrayCompanions::for_each_id(const std::function<void(std::uint64_t, std::uint64_t)>& visit) {
  for (std::uint64_t row = 0; ids_ && row < mazes_; ++row) visit(id_at(row), 0);
}

void ArrayCompanions::complete(MarkedMaze& marked, std::uint64_t row, bool with_id) {
  if (ids_ && with_id) marked.id = id_at(row);
  marked.provenance = {std::prev(splits_.upper_bound(row))->second, are_as_generated_};
  try {
    if (costs_) assign_raster_costs(costs_->row(row), marked.maze);
  } catch (const Error& error) {
    context_.fail("by the costs.npy beside it, in maze {} {}", row, error.diagnostic());
  }
  if (!labels_) return;
  for (const double value : labels_->row(row))
    marked.label.mask.push_back(static_cast<std::uint8_t>(value >= (is_hrm ? 3 : 1)));
}

ExportFacts facts_of_array(const std::shared_ptr<InputFile>& file, const ReadContext& /*context*/) {
  Json record = record_beside(file->name());
  return {movement_in(record), splits_of(file->name(), record)[0]};
}

bool is_exported_with_costs(const fs::path& array) {
  return (array.filename() == grids_name || array.filename() == connections_name) &&
         opens_with(array.parent_path() / "meta.json", "\"shapes\"") &&
         record_beside(array)["shapes"].contains("costs");
}

std::vector<std::string> companions_of(const fs::path& array) {
  std::vector<std::string> paths;
  for (const char* name : {"meta.json", "solutions.npy", "maze_ids.npy", "starts.npy", "goals.npy",
                           "grids.npy", "costs.npy", "dataset.json", "all__labels.npy"})
    paths.push_back(array.parent_path() / name);
  return paths;
}

std::vector<std::string> exported_arrays_in(const fs::path& folder) {
  for (const std::string_view name : {grids_name, hrm_inputs_name}) {
    if (holds_data(folder / name)) return {folder / name};
  }
  if (is_export_without_grids(folder) && holds_data(folder / connections_name))
    return {folder / connections_name};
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

}  // namespace mazemill
