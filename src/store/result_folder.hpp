// Writing a result folder.
#pragma once

#include <array>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "io/output_file.hpp"
#include "io/own_files.hpp"
#include "store/existing.hpp"
#include "store/run_record.hpp"

namespace mazemill {

/// The files of a run. Until `finish`, run.json says that it is incomplete and how much of
/// results.csv is sure to be on disk. Claiming it touches nothing that was there.
class ResultFolder {
 public:
  /// A shard lists its blocks in this file, as fixed-width lines of pass and bytes, for `merge`.
  static constexpr std::string_view index_name = "blocks.txt";
  static constexpr std::size_t index_line_size = 32;
  static constexpr std::array<std::string_view, 4> file_names{"results.csv", "summary.csv",
                                                              "run.json", index_name};

  /// The files of an earlier run. Throws if a user's are in the way.
  static FileNames find_own(const std::filesystem::path& folder);

  /// Claims the folder. To be resumed, its record must agree with this one on what was asked for.
  ResultFolder(std::filesystem::path path, RunRecord record, Existing existing);
  ResultFolder(const ResultFolder&) = delete;
  ResultFolder& operator=(const ResultFolder&) = delete;
  /// Leaves nothing behind of a run that failed before its first block.
  ~ResultFolder();

  /// The earlier process's, if the run is resumed.
  RunRecord& record() { return record_; }
  const RunRecord& record() const { return record_; }
  bool is_finished() const { return is_finished_; }
  /// Whether the first `append` would destroy an earlier run.
  bool would_replace() const { return is_replacing_ && !is_started_; }
  std::uint64_t blocks() const { return blocks_; }
  std::string name() const { return path_; }
  std::filesystem::path results_path() const { return path_ / "results.csv"; }

  /// Before a run is resumed: cuts off what was written after its last checkpoint.
  void drop_uncommitted();
  /// The rows are written by `catch_up`, which any thread may call, or by a `flush`.
  void append(std::uint32_t pass, std::string rows);
  void catch_up() { results_.catch_up(); }
  void flush();
  std::function<void()> checkpoint();
  void finish(std::string_view summary);

 private:
  void start();
  void resume();
  void open_index();

  std::filesystem::path path_;
  RunRecord record_;
  bool made_folder_;
  std::optional<OutputFile> index_;
  OutputFile results_;
  bool is_replacing_ = false;
  bool is_started_ = false;
  bool is_finished_ = false;
  std::uint64_t blocks_ = 0;
  std::optional<std::uint64_t> blocks_at_checkpoint_;
};

}  // namespace mazemill
