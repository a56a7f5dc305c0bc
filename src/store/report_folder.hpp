// Which files of a folder are a report that `plot` wrote.
#pragma once

#include "io/own_files.hpp"

namespace mazemill {

inline constexpr std::string_view report_of_one_run = "report";
inline constexpr std::string_view report_of_several_runs = "comparison";

/// Lists all that a new report holds, in its `data` folder: a user's program may draw anything.
void list_report_files(const std::filesystem::path& folder);
FileNames report_files_in(const std::filesystem::path& folder);
/// The files of the reports that `plot` has left in a result folder, where it puts them by default.
FileNames reports_in(const std::filesystem::path& results);

}  // namespace mazemill
