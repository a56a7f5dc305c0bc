// Mazes in a .npy array, alone or in an npy or hrm export with its labels.
#pragma once

#include <filesystem>

#include "formats/read/judge/ends.hpp"
#include "io/npy.hpp"

namespace mazemill {

/// The arrays of mazes that stand for a folder, if it is such an export.
std::vector<std::string> exported_arrays_in(const std::filesystem::path& folder);
/// Whether it is an npy export whose fields left the mazes themselves out.
bool is_export_without_grids(const std::filesystem::path& folder);

/// The files beside an array that are read with it, if they are there.
std::vector<std::string> companions_of(const std::filesystem::path& array);
/// The moves that the labels beside an array were made with.
Moves moves_of_array_labels(const std::shared_ptr<InputFile>& file, const Reading& reading);

/// As passages or as tiles, by its shape.
std::unique_ptr<MazeReader> open_array(NpyReader array, const Reading& reading,
                                       std::vector<KnownEnds> stated = {});

}  // namespace mazemill
