// Looks at what a folder holds, and refuses what is not ours.
#include "io/own_files.hpp"

#include "core/say.hpp"
#include "io/input_file.hpp"
#include "io/output_file.hpp"

namespace mazemill {

FileNames files_in(const std::filesystem::path& top) {
  FileNames names;
  if (!std::filesystem::exists(top)) return names;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(top)) {
    if (!entry.is_directory()) names.push_back(entry.path().lexically_relative(top));
  }
  return names;
}

FileNames own_files(const std::filesystem::path& folder, FileNames names, bool are_ours) {
  std::erase_if(names, [&](const std::string& name) { return !holds_data(folder / name); });
  if (!are_ours && !names.empty()) refuse_to_replace(folder / names.front());
  return names;
}

bool opens_with(const std::filesystem::path& path, std::string_view text) {
  return holds_data(path) && InputFile(path).peek(512).find(text) != std::string_view::npos;
}

void refuse_to_replace(const std::filesystem::path& stranger) {
  throw FileError(
      EEXIST, say("{}: this is in the way, and `force` replaces only an earlier output of the same "
                  "kind; move it, or give another `out`",
                  stranger.string()));
}

}  // namespace mazemill
