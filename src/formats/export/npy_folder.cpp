// Reads an earlier export's meta.json, as this or any earlier release wrote it.
#include "formats/export/npy_folder.hpp"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "formats/export/fields.hpp"
#include "io/json.hpp"
#include "io/npy.hpp"

namespace mazemill::exports {
namespace {

namespace fs = std::filesystem;

// Null unless it is an export's.
Json meta_in(const fs::path& folder) {
  if (!opens_with(folder / "meta.json", "\"shapes\"")) return {};
  Json meta = read_json_file(folder / "meta.json");
  return meta["shapes"].is_object() && meta.contains("units") ? meta : Json();
}

FileNames files_listed(const fs::path& top, const fs::path& subfolder, const Json& meta) {
  FileNames names{subfolder / "meta.json"};
  for (const Field& field : fields()) {
    if (meta.is_null() ? field.is_exported_by_default : meta["shapes"].contains(field.file))
      names.push_back(subfolder / (std::string(field.file) + ".npy"));
  }
  return own_files(top, names, !meta.is_null());
}

using Subfolders = std::map<std::string, Json>;

Json how_made(Json meta) {
  for (const char* key : {"kind", "width", "height", "count", "shapes", "units"}) meta.erase(key);
  return meta;
}

bool starts_at_maze_0(const fs::path& folder) {
  const fs::path ids = folder / "maze_ids.npy";
  return !holds_data(ids) || NpyReader(std::make_shared<InputFile>(ids)).row(0).front() == 0;
}

// Release 1 does not say. It made subfolders only for mazes of several shapes, which its recipe
// shows, or else its siblings do: those of one file cannot all start with its first maze.
bool was_part_in_release_1(const fs::path& top, const std::string& name, const Subfolders& all) {
  Json made = how_made(all.at(name));
  if (name.ends_with('s')) return true;  // -walls or -tiles
  if (made.contains("options")) return made["options"]["size"].size() > 1;
  const Json inputs = made.value("input", Json::array());
  const bool is_one_file = inputs.size() == 1 && inputs[0].is_string() &&
                           !fs::is_directory(inputs[0].get<std::string>());
  return std::ranges::any_of(all, [&](const auto& other) {
    return other.first != name && how_made(other.second) == made &&
           !(is_one_file && starts_at_maze_0(top / name) && starts_at_maze_0(top / other.first));
  });
}

}  // namespace

FileNames npy_files_in(const fs::path& folder, const std::string& /*subset*/) {
  Subfolders subfolders;
  std::error_code absent;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, absent)) {
    Json meta = meta_in(entry);
    const std::string name = entry.path().filename();
    if (meta.is_null()) continue;
    const std::string size = json_line(meta["width"]) + 'x' + json_line(meta["height"]);
    if (name == size || name == size + "-walls" || name == size + "-tiles")
      subfolders[name] = std::move(meta);
  }
  FileNames names = files_listed(folder, {}, meta_in(folder));
  for (const auto& [name, meta] : subfolders) {
    const bool is_part = meta.contains("is_part") ? meta["is_part"] == true
                                                  : was_part_in_release_1(folder, name, subfolders);
    if (is_part) std::ranges::move(files_listed(folder, name, meta), std::back_inserter(names));
  }
  return names;
}

}  // namespace mazemill::exports
