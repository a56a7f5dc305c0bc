// The arrays of an npy or hrm export, and the files that it writes beside them.
#pragma once

#include <filesystem>
#include <map>
#include <nlohmann/json.hpp>

#include "formats/read/context.hpp"
#include "io/json.hpp"
#include "io/npy.hpp"

namespace mazemill {

inline constexpr std::string_view grids_name = "grids.npy";
inline constexpr std::string_view connections_name = "connections.npy";
inline constexpr std::string_view hrm_inputs_name = "all__inputs.npy";
inline constexpr std::string_view picture_list_name = "metadata.jsonl";

/// Whether it is what a png export writes beside its pictures.
bool is_picture_list(const std::filesystem::path& file);

/// What an export says of itself, if the array lies in one.
Json record_beside(const std::filesystem::path& array);
/// The split that such a record names, or a line of jsonl or a dataset's header.
std::optional<Split> split_in(const Json& record);

/// The arrays of mazes that stand for a folder, if it is such an export.
std::vector<std::string> exported_arrays_in(const std::filesystem::path& folder);
/// Whether it is an npy export whose fields left the mazes themselves out.
bool is_export_without_grids(const std::filesystem::path& folder);

/// Whether the array holds the mazes of an export that has their costs too.
bool is_exported_with_costs(const std::filesystem::path& array);

/// The files beside an array that are read with it, if they are there.
std::vector<std::string> companions_of(const std::filesystem::path& array);
ExportFacts facts_of_array(const std::shared_ptr<InputFile>& file, const ReadContext& context);

/// Each holds from its row on, and there is one for row 0.
using SplitsByRow = std::map<std::uint64_t, std::optional<Split>>;

/// An array has none unless it bears one of the three names.
class ArrayCompanions {
 public:
  /// Tells the user if the export lacks mazes or labels. The reading must outlive it.
  ArrayCompanions(const ReadContext& context, std::uint64_t mazes, std::uint64_t tiles);

  /// Empty if it is not there. Fails if it has another shape.
  std::optional<NpyReader> open(std::string_view name, std::uint64_t row_size) const;
  void for_each_id(const std::function<void(std::uint64_t maze, std::uint64_t query)>& visit);
  bool has_costs() const { return costs_.has_value(); }
  /// Gives a maze its costs, label and provenance, and perhaps its number.
  void complete(MarkedMaze& marked, std::uint64_t row, bool with_id);

  bool is_hrm;
  bool is_export;
  bool has_record = false;  ///< which shows that the array is ours, and no namesake
  bool may_be_walls = false;

 private:
  std::uint64_t id_at(std::uint64_t row);

  const ReadContext& context_;
  std::uint64_t mazes_;
  std::optional<NpyReader> labels_;
  std::optional<NpyReader> ids_;
  std::optional<NpyReader> costs_;
  SplitsByRow splits_;
  bool are_as_generated_ = false;
};

}  // namespace mazemill
