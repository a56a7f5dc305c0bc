// Telling the files of an earlier output from a user's that have the same names.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace mazemill {

/// Paths within a folder.
using FileNames = std::vector<std::string>;

/// All that a folder holds, at any depth; none if it is not there.
FileNames files_in(const std::filesystem::path& top);
/// Those of the named files that the folder has. Throws if there is one and they are not ours.
FileNames own_files(const std::filesystem::path& folder, FileNames names, bool are_ours);
/// Whether the path names a file with this text among its first bytes.
bool opens_with(const std::filesystem::path& path, std::string_view text);
[[noreturn]] void refuse_to_replace(const std::filesystem::path& stranger);

}  // namespace mazemill
