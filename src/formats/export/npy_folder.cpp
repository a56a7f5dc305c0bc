// Reads an earlier export's meta.json.
#include "formats/export/npy_folder.hpp"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "core/say.hpp"
#include "formats/export/fields.hpp"
#include "io/input_file.hpp"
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
    if (meta.is_null() ? field.is_exported_by_default : meta["shapes"].contains(field.file))
      names.push_back(subfolder / (std::string(field.file) + ".npy"));
  }
  return own_files(top, names, !meta.is_null());
}

}  // namespace

FileNames npy_files_in(const EarlierExport& earlier) {
  const fs::path& folder = earlier.folder;
  std::map<std::string, Json> subfolders;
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
    if (!meta.contains("is_part")) {
      throw FileError(
          EEXIST,
          say("{}: its meta.json does not say whether it is a part of an export to the folder "
              "above, which would have to go, or an export of its own; move or remove it, or give "
              "another `out`",
              (folder / name).string()));
    }
    if (meta["is_part"] == true)
      std::ranges::move(files_listed(folder, name, meta), std::back_inserter(names));
  }
  return names;
}

}  // namespace mazemill::exports
