// Writing a dataset.
#pragma once

#include <functional>
#include <string>

#include "io/output_file.hpp"
#include "store/dataset.hpp"
#include "store/existing.hpp"

namespace mazemill {

/// A .mazes file being written. It needs no record beside it: its end mark comes last, and its
/// checksums show how much of it is whole. Nothing that was there is touched before the first
/// block.
class DatasetOutput {
 public:
  DatasetOutput(std::string path, const DatasetHeader& header, Existing existing);
  DatasetOutput(const DatasetOutput&) = delete;
  DatasetOutput& operator=(const DatasetOutput&) = delete;
  ~DatasetOutput();

  bool is_finished() const { return is_finished_; }
  std::uint64_t blocks() const { return blocks_; }
  std::uint64_t size() const { return file_.size(); }

  void append(std::string_view block);
  std::function<void()> checkpoint();
  void finish();

 private:
  void start();
  void resume(const DatasetHeader& header);

  std::string path_;
  std::string header_;
  bool is_new_;
  OutputFile file_;
  bool is_started_ = false;
  bool is_finished_ = false;
  std::uint64_t blocks_ = 0;
};

/// Throws if replacing the file would lose something other than a dataset.
void refuse_unless_dataset(const std::string& path);
/// How the second dataset holds other mazes than the first; empty if it does not.
Diagnostic dataset_difference(const DatasetHeader& before, const DatasetHeader& now);

}  // namespace mazemill
