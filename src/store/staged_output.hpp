// Publishing output only when it is whole.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "io/output_file.hpp"

namespace mazemill {

/// Output that is written under another name and moved into place when it is whole, so that what
/// was there survives a failure and a part is never taken for the whole.
class StagedOutput {
 public:
  /// One file. Standard output, a pipe or a device is written directly.
  StagedOutput(const std::string& path, bool may_replace);
  /// Files in a folder. Those that match the patterns are ours to replace; no other is touched.
  StagedOutput(const std::string& path, std::vector<std::string> patterns, bool may_replace);
  StagedOutput(const StagedOutput&) = delete;
  StagedOutput& operator=(const StagedOutput&) = delete;
  ~StagedOutput();

  /// Where to write.
  const std::filesystem::path& stage() const { return stage_; }
  /// The files that `publish` would replace or remove.
  std::vector<std::filesystem::path> existing() const;
  void publish();

 private:
  void refuse_existing() const;

  std::filesystem::path target_;
  std::filesystem::path stage_;
  std::vector<std::string> patterns_;
  bool made_folder_ = false;
  std::optional<OutputFile> lock_;
};

}  // namespace mazemill
