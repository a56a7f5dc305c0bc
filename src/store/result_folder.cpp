// The order of writes that lets a run be killed at any moment and resumed.
#include "store/result_folder.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/say.hpp"
#include "io/input_file.hpp"
#include "mazemill/error.hpp"
#include "report/row.hpp"
#include "store/folder_swap.hpp"
#include "store/report_folder.hpp"

namespace mazemill {
namespace {

namespace fs = std::filesystem;

bool has_own_index(const fs::path& folder) {
  return opens_with(folder / ResultFolder::index_name, fmt::format("{:10} ", 0));
}

// Returns whether it is new.
bool ensure_folder(const fs::path& path, Shard shard) {
  std::error_code ignored;
  const bool existed = fs::exists(path, ignored);
  make_folder(path);
  if (is_half_swapped(path)) {
    throw Error(
        say("{}: other output was cut off while it moved in here; give its command again, or "
            "another `out`",
            path.string()));
  }
  ResultFolder::find_own(path);
  if (shard.count > 1)
    own_files(path, {std::string(ResultFolder::index_name)}, has_own_index(path));
  return !existed;
}

}  // namespace

FileNames ResultFolder::find_own(const fs::path& folder) {
  FileNames names{"results.csv", "summary.csv", "run.json"};
  if (has_own_index(folder)) names.emplace_back(index_name);
  const bool has_own_record = opens_with(folder / "run.json", "\"format\": ") &&
                              opens_with(folder / "run.json", "\"complete\": ");
  const bool has_own_table = opens_with(folder / "results.csv", maze_columns) ||
                             opens_with(folder / "summary.csv", "run,source,generator,kind,");
  return own_files(folder, names, has_own_record || has_own_table);
}

ResultFolder::ResultFolder(fs::path path, RunRecord record, Existing existing)
    : path_(std::move(path)),
      record_(std::move(record)),
      made_folder_(ensure_folder(path_, record_.shard)),
      results_(results_path()) {
  results_.lock();
  is_replacing_ = !find_own(path_).empty();
  if (!is_replacing_ || existing == Existing::replace) return;
  if (existing == Existing::resume) {
    resume();
    return;
  }
  std::error_code ignored;
  if (!holds_data(results_path()) && fs::is_regular_file(results_path(), ignored))
    fs::remove(results_path(), ignored);
  throw FileError(
      EEXIST, say("{}: there are results here already; give `force` to replace them, `resume` to "
                  "finish them, or another `out`",
                  path_.string()));
}

ResultFolder::~ResultFolder() {
  if (is_replacing_ || blocks_ > 0 || is_finished()) return;
  std::error_code ignored;
  for (const std::string_view name : file_names) {
    if (name == index_name && record_.shard.count == 1) continue;
    if (fs::is_regular_file(path_ / name, ignored)) fs::remove(path_ / name, ignored);
  }
  if (made_folder_) fs::remove(path_, ignored);
}

void ResultFolder::resume() {
  RunRecord before = RunRecord::read(path_);
  Diagnostic changed = before.difference(record_);
  // With no rows so far, or none to come, two versions of a program cannot be mixed.
  if (before.committed->blocks == 0 && !before.complete) {
    before.programs = record_.programs;
    before.counts = record_.counts;
  }
  if (changed.empty() && !before.complete) changed = before.program_difference(record_);
  if (!changed.empty()) {
    throw UsageError(
        say("`resume`: {} holds another run: {}; give the same options and inputs, "
            "or `force` to start again",
            path_.string(), changed));
  }
  record_ = std::move(before);
  blocks_ = record_.committed->blocks;
  const std::uint64_t bytes = record_.committed->bytes;
  std::error_code missing;
  const bool has_index =
      record_.shard.count == 1 || blocks_ == 0 ||
      (fs::file_size(path_ / index_name, missing) >= blocks_ * index_line_size && !missing);
  if (fs::file_size(results_path(), missing) < bytes || !has_index) {
    throw Error(say("{}: its files are shorter than run.json says; give `force` to start again",
                    path_.string()));
  }
  is_replacing_ = is_finished_ = record_.complete;
}

void ResultFolder::drop_uncommitted() {
  if (blocks_ == 0) return;
  is_started_ = true;
  results_.keep_first(record_.committed->bytes);
  open_index();
}

void ResultFolder::open_index() {
  if (record_.shard.count > 1)
    index_.emplace(path_ / index_name).keep_first(blocks_ * index_line_size);
}

// The record goes first: from then on, whatever else is here is known to be unfinished.
void ResultFolder::start() {
  if (is_started_) return;
  record_.complete = false;
  record_.committed = {0, 0};
  replace_file(path_ / "run.json", json_page(record_.json()));
  is_started_ = true;
  std::error_code ignored;
  fs::remove(path_ / "summary.csv", ignored);
  for (const std::string& name : reports_in(path_)) {
    // Each folder goes with its last file.
    for (fs::path inner = name; !inner.empty() && fs::remove(path_ / inner, ignored);)
      inner = inner.parent_path();
  }
  if (has_own_index(path_)) fs::remove(path_ / index_name, ignored);
  results_.keep_first(0);
  results_.write(record_.header());
  open_index();
}

void ResultFolder::append(std::uint32_t pass, std::string rows) {
  start();
  if (index_) index_->write(fmt::format("{:10} {:20}\n", pass, rows.size()));
  results_.write_later(std::move(rows));
  ++blocks_;
}

void ResultFolder::flush() {
  start();
  results_.flush();
  if (index_) index_->flush();
  record_.committed = {blocks_, results_.size()};
}

std::function<void()> ResultFolder::checkpoint() {
  if (would_replace()) return {};
  flush();
  // Hundreds of shards may share one file server, and a large maze takes many seconds.
  if (std::exchange(blocks_at_checkpoint_, blocks_) == blocks_) return {};
  return [this, record = json_page(record_.json())] {
    results_.sync();
    if (index_) index_->sync();
    replace_file(path_ / "run.json", record);
  };
}

void ResultFolder::finish(std::string_view summary) {
  flush();
  results_.sync();
  if (index_) {
    index_->sync();
    index_->close();
  }
  replace_file(path_ / "summary.csv", summary);
  record_.complete = true;
  replace_file(path_ / "run.json", json_page(record_.json()));
  is_finished_ = true;
  sync_path(path_);
  results_.close();
}

}  // namespace mazemill
