// What a part of an export says of itself, in a file beside it or within it.
#pragma once

#include <filesystem>
#include <nlohmann/json.hpp>
#include <optional>

#include "io/json.hpp"
#include "mazemill/options.hpp"

namespace mazemill {

/// Consecutive queries, by their positions among all those of a source.
struct Slice {
  std::uint64_t first = 0;
  std::uint64_t count = 0;
  std::uint64_t total = 0;
};

struct PartRecord {
  static constexpr std::string_view ending = ".shard";
  static constexpr std::string_view name_in_a_folder = "export.shard";

  /// For a part that is a file.
  static std::filesystem::path path_beside(const std::filesystem::path& part);
  /// Empty if there is no such file, or it is something else.
  static std::optional<PartRecord> read(const std::filesystem::path& path);
  void write(const std::filesystem::path& path) const;
  /// Of the length and the first megabyte of each of the part's own files, as they are now.
  std::string hash_at(const std::filesystem::path& part) const;
  /// How the other is not of the same export; empty if it is.
  Diagnostic difference(const PartRecord& other) const;

  Shard shard;
  Json options;  ///< all that decide what is written
  Json inputs;   ///< a hash of each
  Slice slice = {};
  std::string hash = {};
  bool numbers_may_repeat = false;  ///< in the whole, so that positions must stand for them
  bool lacks_mazes = false;         ///< which could not be read
};

}  // namespace mazemill
