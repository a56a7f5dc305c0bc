// Which files of a folder an npy export wrote.
#pragma once

#include "io/own_files.hpp"

namespace mazemill::exports {

/// What its meta.json lists, and the same for its subfolders. An export of its own in a subfolder
/// is not among them. Throws if a subfolder does not say which it is.
FileNames npy_files_in(const std::filesystem::path& folder, const std::string& subset);

}  // namespace mazemill::exports
