// Reads an earlier export's meta.json, as this or any earlier release wrote it.
#include "formats/export/npy_folder.hpp"

#include <map>
#include <nlohmann/json.hpp>

#include "formats/export/fields.hpp"
#include "io/json.hpp"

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
    if (meta.is_null() || meta["shapes"].contains(field.file))
      names.push_back(subfolder / (std::string(field.file) + ".npy"));
  }
  return own_files(top, names, !meta.is_null());
}

// What all the subfolders of one export say alike.
std::string how_made(Json meta) {
  for (const char* key : {"kind", "width", "height", "count", "shapes", "units"}) meta.erase(key);
  return json_line(meta);
}

}  // namespace

FileNames npy_files_in(const fs::path& folder, const std::string& /*subset*/) {
  std::map<std::string, Json> subfolders;
  std::map<std::string, int> made_alike;
  std::error_code absent;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, absent)) {
    Json meta = meta_in(entry);
    const std::string name = entry.path().filename();
    if (meta.is_null()) continue;
    const std::string size = json_line(meta["width"]) + 'x' + json_line(meta["height"]);
    if (name != size && name != size + "-walls" && name != size + "-tiles") continue;
    ++made_alike[how_made(meta)];
    subfolders[name] = std::move(meta);
  }
  FileNames names = files_listed(folder, {}, meta_in(folder));
  for (const auto& [name, meta] : subfolders) {
    // Release 1 does not say, but it made subfolders only where there were several.
    const bool is_part =
        meta.contains("is_part") ? meta["is_part"] == true : made_alike[how_made(meta)] > 1;
    if (is_part) std::ranges::move(files_listed(folder, name, meta), std::back_inserter(names));
  }
  return names;
}

}  // namespace mazemill::exports
