// Putting new files in the place of old ones, in a folder that may also hold a user's. That takes
// many renames, so a journal lets them be undone, and warns readers until they are.
#pragma once

#include <filesystem>
#include <string_view>

#include "io/own_files.hpp"

namespace mazemill {

/// The hidden folder within, which holds the new files, the journal, and then the old files.
inline constexpr std::string_view work_folder_name = ".mazemill-partial";

/// Moves the `old` files out, and those of `stage` in. If it throws, the folder is as it was.
void swap_files(const std::filesystem::path& folder, const std::filesystem::path& stage,
                FileNames old);
/// Whether a swap is under way, or was cut off.
bool is_half_swapped(const std::filesystem::path& folder);
/// Puts the old files back, if a swap was cut off.
void undo_swap(const std::filesystem::path& folder);

}  // namespace mazemill
