// The files that a program's command names, by which one version of it is told from another.
#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "programs/child_process.hpp"

namespace mazemill {

class NamedFiles {
 public:
  /// Hashes each that is there now.
  explicit NamedFiles(const CommandWords& words);

  /// A command may name the program's log, which is no part of the program. So a file that is
  /// written to between these two calls is dropped. Making the object counts as the first.
  void watch();
  void drop_written();
  /// So is one that has only been added to since it was hashed.
  void drop_grown();
  /// By the word that names each file.
  std::map<std::string, std::string> fingerprints() const;

 private:
  struct File {
    std::filesystem::path path;
    std::uintmax_t size;
    std::uint64_t hash;
    std::pair<std::filesystem::file_time_type, std::uintmax_t> stamp = {};
  };

  void add_within(const std::string& word);
  void add(const std::string& word, const std::filesystem::path& path);

  std::map<std::string, File> files_;
};

}  // namespace mazemill
