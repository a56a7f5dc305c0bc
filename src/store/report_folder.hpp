// Which files of a folder are a report that `plot` wrote.
#pragma once

#include "io/own_files.hpp"

namespace mazemill {

/// Lists all that a new report holds, in its `data` folder: a user's program may draw anything.
void list_report_files(const std::filesystem::path& folder);
FileNames report_files_in(const std::filesystem::path& folder);

}  // namespace mazemill
