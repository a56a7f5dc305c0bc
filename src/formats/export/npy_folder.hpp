// Which files of a folder an npy export wrote.
#pragma once

#include "formats/export/exporter.hpp"

namespace mazemill::exports {

/// What its meta.json lists, and the same for its subfolders. An export of its own in a subfolder
/// is not among them. Throws if a subfolder does not say which it is.
FileNames npy_files_in(const EarlierExport& earlier);

}  // namespace mazemill::exports
