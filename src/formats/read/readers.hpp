// The reader of each kind of file, for the table of formats. A test is given a file's first text.
#pragma once

#include "formats/read/judge/ends.hpp"
#include "io/json.hpp"
#include "io/npy.hpp"

namespace mazemill {

/// A parsed list of digits takes eight times the bytes of its text.
inline constexpr std::uint64_t bytes_per_json_byte = 8;

/// What the rest of an archive says of an array.
struct ArraySetting {
  std::vector<KnownEnds> stated = {};
  bool holds_costs = false;
  std::optional<NpyReader> costs = {};  ///< of its tiles
};

/// From a list of rows. JSON has no infinity, so a wall's cost is null.
std::vector<double> costs_in(const Json& rows, Size size, const ReadContext& context,
                             Place place = {});

using SharedFile = const std::shared_ptr<InputFile>&;

/// Any number of mazes typed as text, with empty lines between.
std::unique_ptr<MazeReader> open_typed_mazes(SharedFile file, const ReadContext& context);
/// Text in brackets that is no JSON, such as a Python list, is read as typed mazes.
std::unique_ptr<MazeReader> open_json(SharedFile file, const ReadContext& context);
std::unique_ptr<MazeReader> open_npz(SharedFile file, const ReadContext& context);
/// As passages or as tiles, by its shape. `stated` is empty, or has ends for all or for each.
std::unique_ptr<MazeReader> open_array(NpyReader array, const ReadContext& context,
                                       ArraySetting setting = {});
/// The `question` column of a Maze-Hard CSV has square mazes, row after row in one string.
std::unique_ptr<MazeReader> open_maze_hard(SharedFile file, const ReadContext& context);
/// Its split is in its name, as in test.csv.
ExportFacts facts_of_maze_hard(SharedFile file, const ReadContext& context);

bool looks_like_jsonl(std::string_view start);
ExportFacts facts_of_jsonl(SharedFile file, const ReadContext& context);
std::unique_ptr<MazeReader> open_jsonl(SharedFile file, const ReadContext& context);

/// maze-dataset's tokens, a line for each maze.
bool looks_like_tokens(std::string_view start);
std::unique_ptr<MazeReader> open_tokens(SharedFile file, const ReadContext& context);

/// Given more bytes than a micromouse .maz file has, if the file has them.
bool looks_like_maz(std::string_view start);
MarkedMaze read_maz(std::string_view bytes, const ReadContext& context);
MarkedMaze read_pyamaze(SharedFile file, const ReadContext& context);

/// On its lattice if it shows one, and else in pixels.
MarkedMaze read_picture(std::string_view bytes, const ReadContext& context);
/// The YAML with which ROS saves an occupancy map. Unknown space is wall, unless `grey` is floor.
bool looks_like_robot_map(std::string_view start);
MarkedMaze read_robot_map(InputFile& file, const ReadContext& context);
/// The picture that it names, or empty if that cannot be told.
std::string picture_of_robot_map(InputFile& file, const ReadContext& context);

}  // namespace mazemill
