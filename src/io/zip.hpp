// Reading the members of a zip archive.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "io/input_file.hpp"

struct zip;

namespace mazemill {

class ZipArchive {
 public:
  /// The file must outlive it, and be no pipe.
  explicit ZipArchive(const InputFile& file);

  std::vector<std::string> names() const;
  /// A member's first kilobyte.
  std::string start_of(const std::string& name) const;
  /// The member is held in memory, so it must be within what the archive's file may hold.
  std::shared_ptr<InputFile> open(const std::string& name) const;

 private:
  std::string read(const std::string& name, std::uint64_t most) const;

  const InputFile& file_;
  std::unique_ptr<zip, void (*)(zip*)> archive_;
};

}  // namespace mazemill
