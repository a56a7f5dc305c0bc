// Finds the arrays of mazes in an export's folder, and opens an array by its shape.
#include "formats/read/exported_arrays.hpp"

#include "formats/read/array_companions.hpp"
#include "formats/read/connections_reader.hpp"
#include "formats/read/tile_arrays.hpp"
#include "io/own_files.hpp"

namespace mazemill {

namespace fs = std::filesystem;

Moves moves_of_array_labels(const std::shared_ptr<InputFile>& file, const Reading& /*reading*/) {
  return record_beside(file->name())["moves"] == 8 ? Moves::eight : Moves::four;
}

std::vector<std::string> companions_of(const fs::path& array) {
  std::vector<std::string> paths;
  for (const char* name : {"meta.json", "solutions.npy", "maze_ids.npy", "starts.npy", "goals.npy",
                           "grids.npy", "dataset.json", "all__labels.npy"})
    paths.push_back(array.parent_path() / name);
  return paths;
}

std::vector<std::string> exported_arrays_in(const fs::path& folder) {
  for (const std::string_view name : {grids_name, hrm_inputs_name}) {
    if (holds_data(folder / name)) return {folder / name};
  }
  if (is_export_without_grids(folder) && holds_data(folder / connections_name))
    return {folder / connections_name};
  std::vector<std::string> arrays;
  for (const char* subset : {"test", "train", "val"}) {
    const fs::path path = folder / subset / hrm_inputs_name;
    if (holds_data(folder / "identifiers.json") && holds_data(path)) arrays.push_back(path);
  }
  return arrays;
}

bool is_export_without_grids(const fs::path& folder) {
  const fs::path meta = folder / "meta.json";
  return opens_with(meta, "\"shapes\"") && opens_with(meta, "\"maze_ids\"") &&
         !opens_with(meta, "\"grids\"");
}

std::unique_ptr<MazeReader> open_array(NpyReader array, const Reading& reading,
                                       std::vector<KnownEnds> stated) {
  const std::vector<std::uint64_t>& shape = array.shape();
  if (shape.size() == 4 && shape[1] == 2) return open_connections(std::move(array), reading);
  return open_tile_array(std::move(array), reading, std::move(stated));
}

}  // namespace mazemill
