// Writes and reads a report's list of its files.
#include "store/report_folder.hpp"

#include "core/say.hpp"
#include "core/strings.hpp"
#include "io/input_file.hpp"
#include "io/output_file.hpp"

namespace mazemill {
namespace {

namespace fs = std::filesystem;
constexpr std::string_view list_name = "data/files.txt";

}  // namespace

void list_report_files(const fs::path& folder) {
  std::string list = std::string(list_name) + '\n';
  for (const std::string& name : files_in(folder)) list += name + '\n';
  write_file(folder / list_name, list);
}

FileNames report_files_in(const fs::path& folder) {
  if (!opens_with(folder / list_name, list_name)) {
    for (const char* name : {"report.html", "data/report.json"}) {
      if (!holds_data(folder / name)) continue;
      throw FileError(EEXIST, say("{}: this is in the way, and there is no data/files.txt to say "
                                  "which files are an earlier report's; move or remove them, or "
                                  "give another `out`",
                                  (folder / name).string()));
    }
    return {};
  }
  const std::string list = InputFile(folder / list_name).read_rest();
  FileNames names;
  for (const std::string_view name : words_of(list, "\r\n")) {
    if (!name.starts_with('/') && name.find("..") == name.npos) names.emplace_back(name);
  }
  return own_files(folder, names, true);
}

FileNames reports_in(const fs::path& results) {
  FileNames names;
  for (const fs::path report : {report_of_one_run, report_of_several_runs}) {
    if (fs::is_symlink(results / report) || !opens_with(results / report / list_name, list_name))
      continue;
    for (const std::string& name : report_files_in(results / report))
      names.push_back(report / name);
  }
  return names;
}

}  // namespace mazemill
