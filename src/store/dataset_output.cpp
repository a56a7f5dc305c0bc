// Starts, resumes and finishes a .mazes file.
#include "store/dataset_output.hpp"

#include <filesystem>
#include <nlohmann/json.hpp>
#include <utility>

#include "core/say.hpp"
#include "core/strings.hpp"
#include "formats/read/input_formats.hpp"
#include "io/json.hpp"
#include "mazemill/error.hpp"
#include "store/dataset_reader.hpp"
#include "store/difference.hpp"

namespace mazemill {
namespace {

namespace fs = std::filesystem;

// Makes the file's folder, and returns whether the file is yet to be made.
bool prepare_place(const std::string& path) {
  std::error_code ignored;
  if (path == "-" || fs::exists(path, ignored)) return false;
  make_folder(fs::path(path).parent_path());
  return true;
}

}  // namespace

Diagnostic dataset_difference(const DatasetHeader& before, const DatasetHeader& now) {
  Diagnostic found = option_difference(Json::parse(before.recipe), Json::parse(now.recipe));
  if (found.empty()) found = shard_difference(before.shard, now.shard);
  if (found.empty() && before.encode() != now.encode()) return "its groups differ";
  return found;
}

void refuse_unless_dataset(const std::string& path) {
  if (!holds_data(path) || path.ends_with(".mazes") || looks_like_dataset(InputFile(path).peek(16)))
    return;
  throw Error(
      say("{}: this is not a dataset, and `force` replaces nothing else; remove it, or give "
          "another `out`",
          path));
}

DatasetOutput::DatasetOutput(std::string path, const DatasetHeader& header, Existing existing)
    : path_(std::move(path)),
      header_(header.encode()),
      is_new_(prepare_place(path_)),
      file_(path_) {
  file_.lock();
  if (path_ == "-" || !holds_data(path_)) return;
  if (existing == Existing::refuse) {
    throw Error(
        say("{}: this file exists already; give `force` to replace it, `resume` to finish "
            "it, or another `out`",
            path_));
  }
  if (existing == Existing::resume) {
    resume(header);
  } else {
    refuse_unless_dataset(path_);
  }
}

DatasetOutput::~DatasetOutput() {
  std::error_code ignored;
  if (is_new_ && !is_started_) fs::remove(path_, ignored);
}

void DatasetOutput::resume(const DatasetHeader& header) {
  const auto file = std::make_shared<InputFile>(path_);
  if (file->size() < header_.size() && header_.starts_with(file->peek(header_.size()))) return;
  DatasetReader reader(file);
  if (const Diagnostic changed = dataset_difference(*reader.header(), header); !changed.empty()) {
    throw UsageError(
        say("`resume`: {} holds other mazes: {}; give the same options, or `force` to "
            "start again",
            path_, changed));
  }
  std::uint64_t whole = header_.size();
  is_started_ = true;
  try {
    for (; const auto block = reader.next(); ++blocks_) whole += block->bytes.size();
    is_finished_ = true;
  } catch (const ReadFailure&) {
    throw;  // the rest may well be sound
  } catch (const Error&) {
    file_.keep_first(whole);  // whatever follows the last sound block is made again
  }
}

void DatasetOutput::start() {
  if (std::exchange(is_started_, true)) return;
  file_.keep_first(0);
  file_.write(header_);
}

void DatasetOutput::append(std::string_view block) {
  start();
  file_.write(block);
  ++blocks_;
}

std::function<void()> DatasetOutput::checkpoint() {
  file_.flush();
  return [this] { file_.sync(); };
}

void DatasetOutput::finish() {
  start();
  file_.write(end_mark);
  file_.flush();
  file_.sync();
  file_.close();
}

}  // namespace mazemill
