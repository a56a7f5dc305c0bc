// The order of renames that lets a swap be undone from any point.
#include "store/folder_swap.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <ranges>
#include <set>

#include "core/strings.hpp"
#include "io/input_file.hpp"
#include "io/output_file.hpp"

namespace mazemill {
namespace {

namespace fs = std::filesystem;

// Its lines name the stage, and then the new files.
fs::path journal_of(const fs::path& folder) { return folder / work_folder_name / "journal"; }
fs::path old_files_of(const fs::path& folder) { return folder / work_folder_name / "old"; }

bool is_there(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(fs::symlink_status(path, ignored));
}

bool loses_nothing(const fs::path& replaced, const fs::path& fresh) {
  if (!fs::is_regular_file(replaced)) return false;
  return !holds_data(replaced) || (fs::file_size(replaced) == fs::file_size(fresh) &&
                                   InputFile(replaced).read_rest() == InputFile(fresh).read_rest());
}

// Adds to `old` what else may give way, and throws at what may not.
void clear_the_way(const fs::path& folder, const fs::path& stage, const FileNames& fresh,
                   FileNames& old) {
  const std::set<std::string> own(old.begin(), old.end());
  for (const std::string& name : fresh) {
    const fs::path place = folder / name;
    if (is_there(place.parent_path()) && !fs::is_directory(place.parent_path()))
      refuse_to_replace(place.parent_path());
    if (own.contains(name) || !is_there(place)) continue;
    if (!loses_nothing(place, stage / name)) refuse_to_replace(place);
    old.push_back(name);
  }
}

// Subfolders come and go with their files.
void move_files(const FileNames& names, const fs::path& from, const fs::path& to) {
  std::set<fs::path> subfolders;
  for (const std::string& name : names) {
    const fs::path subfolder = fs::path(name).parent_path();
    if (subfolders.insert(subfolder).second) make_folder(to / subfolder);
    move_path(from / name, to / name);
  }
  std::error_code not_empty;
  // The innermost come first, so that each is empty in its turn.
  for (const fs::path& subfolder : subfolders | std::views::reverse) {
    sync_path(to / subfolder);
    if (!subfolder.empty() && !fs::is_symlink(from / subfolder))
      fs::remove(from / subfolder, not_empty);
  }
  if (!names.empty() && !subfolders.contains({})) sync_path(to);
}

void close_journal(const fs::path& folder) {
  fs::remove(journal_of(folder));
  sync_path(folder / work_folder_name);
}

}  // namespace

void swap_files(const fs::path& folder, const fs::path& stage, FileNames old) {
  const FileNames fresh = files_in(stage);
  clear_the_way(folder, stage, fresh, old);
  replace_file(journal_of(folder),
               fmt::format("{}\n{}", stage.filename().string(), fmt::join(fresh, "\n")));
  try {
    sync_path(folder / work_folder_name);
    move_files(old, folder, old_files_of(folder));
    move_files(fresh, stage, folder);
  } catch (...) {
    undo_swap(folder);
    throw;
  }
  close_journal(folder);
}

bool is_half_swapped(const fs::path& folder) { return is_there(journal_of(folder)); }

void undo_swap(const fs::path& folder) {
  if (!is_half_swapped(folder)) return;
  const std::string journal = InputFile(journal_of(folder)).read_rest();
  const std::vector<std::string_view> lines = split(journal, '\n');
  const fs::path stage = folder / work_folder_name / lines.front();
  FileNames moved_in(lines.begin() + 1, lines.end());
  std::erase_if(moved_in, [&](const std::string& name) {
    return name.find("..") != name.npos || is_there(stage / name) || !is_there(folder / name);
  });
  move_files(moved_in, folder, stage);
  move_files(files_in(old_files_of(folder)), old_files_of(folder), folder);
  close_journal(folder);
}

}  // namespace mazemill
