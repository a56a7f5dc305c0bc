// The .mazes format, which docs/storage.md describes byte by byte.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "engine/block_plan.hpp"
#include "io/input_file.hpp"
#include "maze/packing.hpp"
#include "maze/splits.hpp"

namespace mazemill {

/// Version 2 adds costs, and only a dataset that has some is written in it.
inline constexpr std::uint32_t latest_dataset_version = 2;

/// Everything about a dataset but its mazes, including where each block lies.
struct DatasetHeader {
  BlockPlan plan;
  std::uint64_t seed = 0;
  bool ends_are_corners = true;  ///< and so are not stored
  std::string recipe = "{}";     ///< the options that made it, as a JSON object
  Shard shard = {};
  std::optional<Split> split = {};  ///< as `recipe` has it, in a header that was read

  std::string encode() const;
  /// Reads the header away, or throws an Error that says what is wrong with it.
  static DatasetHeader read(InputFile& file);
  /// The same with its length, and it stays in the file.
  static std::pair<DatasetHeader, std::size_t> peek(InputFile& file);

  std::size_t record_size(const Group& group) const;
  std::uint64_t block_size(const BlockRange& range) const;
  /// The bytes that this shard's blocks before the given one take.
  std::uint64_t size_before(std::uint64_t block) const;

  void append_record(const Maze& maze, const Query& query, Packer& packer, std::string& out) const;
  void read_record(std::string_view record, const Group& group, Packer& packer, Maze& maze,
                   Query& query) const;
};

inline constexpr std::string_view block_mark{"\xB1mzblock", 8};
inline constexpr std::string_view end_mark{"\xE0mzfinal", 8};
inline constexpr std::size_t block_head_size = 32;

/// What precedes a block's records: its mark, group, count, first maze and length.
std::string block_head(const BlockRange& range, std::uint64_t record_bytes);
/// Which maze a block's head says that it starts with.
std::uint64_t first_maze_in(std::string_view head);
/// Ends a block, or the header, with the checksum of all that it holds.
void seal(std::string& bytes);
bool is_sealed(std::string_view bytes);

}  // namespace mazemill
