// Writes and reads a report's list of its files, and does without it for release 1's.
#include "store/report_folder.hpp"

#include "core/strings.hpp"
#include "io/input_file.hpp"
#include "io/output_file.hpp"

namespace mazemill {
namespace {

namespace fs = std::filesystem;
constexpr std::string_view list_name = "data/files.txt";

// Its figures are of one format, so one in another format is a user's copy.
FileNames files_of_release_1(const fs::path& folder) {
  FileNames names;
  for (const char* ending : {".png", ".svg", ".pdf"}) {
    FileNames figures;
    for (const std::string figure :
         {"time-by-size", "time-distribution", "speedup", "path-length", "stretch",
          "expanded-vs-time", "generation-time", "time-vs-cost", "solved-share"}) {
      if (holds_data(folder / (figure + ending))) figures.push_back(figure + ending);
    }
    if (figures.size() > names.size()) names = figures;
  }
  names.insert(names.begin(),
               {"report.html", "data/groups.csv", "data/sample.csv", "data/report.json"});
  return names;
}

}  // namespace

void list_report_files(const fs::path& folder) {
  std::string list = std::string(list_name) + '\n';
  for (const std::string& name : files_in(folder)) list += name + '\n';
  write_file(folder / list_name, list);
}

FileNames report_files_in(const fs::path& folder) {
  if (!opens_with(folder / list_name, list_name)) {
    return own_files(folder, files_of_release_1(folder),
                     opens_with(folder / "data/report.json", "\"findings\"") ||
                         opens_with(folder / "report.html", "<title>mazemill"));
  }
  const std::string list = InputFile(folder / list_name).read_rest();
  FileNames names;
  for (const std::string_view name : words_of(list, "\r\n")) {
    if (!name.starts_with('/') && name.find("..") == name.npos) names.emplace_back(name);
  }
  return own_files(folder, names, true);
}

}  // namespace mazemill
