// Publishing output only when it is whole.
#pragma once

#include <filesystem>
#include <functional>
#include <mutex>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "io/output_file.hpp"
#include "io/own_files.hpp"

namespace mazemill {

/// Output that is written in a hidden folder and moved into place when it is whole, so that what
/// was there survives a failure and a part is never taken for the whole. A request to stop removes
/// it at once, or waits for the move, so a program may then exit without waiting for its job.
class StagedOutput {
 public:
  /// Gives the files that an earlier output of the same kind left in a folder.
  using FindOwn = std::function<FileNames(const std::filesystem::path& folder)>;

  /// With `find_own` it is files in a folder, where no others are touched. Otherwise it is one
  /// file, and standard output, a pipe or a device is written directly.
  StagedOutput(const std::string& path, bool may_replace, const std::stop_token& stop,
               FindOwn find_own = {});
  StagedOutput(const StagedOutput&) = delete;
  StagedOutput& operator=(const StagedOutput&) = delete;
  ~StagedOutput();

  /// Where to write.
  const std::filesystem::path& stage() const { return stage_; }
  /// The files that `publish` would replace or remove.
  std::vector<std::filesystem::path> existing() const;
  /// Calls `write` to fill the stage, and then moves that into place.
  void publish(const std::function<void()>& write);
  /// The same, unless `write` returns false.
  void publish_if(const std::function<bool()>& write);

 private:
  void claim_work_folder();
  void refuse_existing() const;
  void move_into_place();
  void discard();

  std::filesystem::path target_;
  bool may_replace_;
  std::stop_token stop_;
  FindOwn find_own_;
  std::filesystem::path work_folder_;  // empty if the target is written directly
  std::filesystem::path stage_;
  std::optional<OutputFile> lock_;
  std::mutex mutex_;
  std::optional<std::stop_callback<std::function<void()>>> on_stop_;
};

}  // namespace mazemill
