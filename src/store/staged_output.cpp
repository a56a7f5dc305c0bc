// Writes beside the target, or inside a folder that exists, and renames into place.
#include "store/staged_output.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>

#include "core/say.hpp"
#include "engine/problem.hpp"
#include "io/input_file.hpp"
#include "store/folder_swap.hpp"

namespace mazemill {
namespace {

namespace fs = std::filesystem;
constexpr std::string_view lock_name = "lock";

bool is_stream(const std::string& path) {
  std::error_code ignored;
  // /dev/stdout is a link to whatever standard output is, and must not be renamed over.
  return path == "-" || (fs::exists(path, ignored) && !fs::is_regular_file(path, ignored)) ||
         (path.starts_with("/dev/") && fs::is_symlink(path, ignored));
}

fs::path work_folder_beside(const fs::path& target) {
  return target.parent_path() /
         fmt::format(".{}{}", target.filename().string().substr(0, 200), work_folder_name);
}

}  // namespace

StagedOutput::StagedOutput(const std::string& path, bool may_replace, const std::stop_token& stop,
                           FindOwn find_own)
    : target_(path),
      may_replace_(may_replace),
      stop_(stop),
      find_own_(std::move(find_own)),
      stage_(path) {
  if (find_own_ && path == "-")
    throw UsageError("`out`: this is written as a folder, so it cannot go to standard output");
  if (!find_own_ && is_stream(path)) return;
  while (find_own_ && target_.has_relative_path() && !target_.has_filename())
    target_ = target_.parent_path();
  claim_work_folder();
  try {
    refuse_existing();
    if (find_own_) make_folder(stage_);
  } catch (...) {
    discard();
    throw;
  }
  on_stop_.emplace(stop, [this] { discard(); });
}

StagedOutput::~StagedOutput() {
  on_stop_.reset();
  discard();
}

void StagedOutput::claim_work_folder() {
  std::error_code ignored;
  const bool is_inside = find_own_ && fs::exists(target_, ignored);
  make_folder(is_inside ? target_ : target_.parent_path());
  work_folder_ = is_inside ? target_ / work_folder_name : work_folder_beside(target_);
  stage_ = work_folder_ / fmt::format("new-{}", getpid());
  make_folder(work_folder_);
  lock_.emplace(work_folder_ / lock_name).lock();
  if (is_inside) undo_swap(target_);
  for (const fs::directory_entry& left_over : fs::directory_iterator(work_folder_)) {
    if (left_over.path().filename() != lock_name) fs::remove_all(left_over);
  }
}

std::vector<fs::path> StagedOutput::existing() const {
  if (!find_own_)
    return stage_ != target_ && holds_data(target_) ? std::vector{target_}
                                                    : std::vector<fs::path>{};
  std::vector<fs::path> found;
  for (const std::string& name : find_own_(target_)) found.push_back(target_ / name);
  return found;
}

void StagedOutput::refuse_existing() const {
  const std::vector<fs::path> found = existing();
  if (found.empty() || may_replace_) return;
  throw FileError(EEXIST,
                  say("{}: this exists already; give `force` to replace it, or another `out`",
                      std::ranges::min(found).string()));
}

void StagedOutput::publish(const std::function<void()>& write) {
  publish_if([&] {
    write();
    return true;
  });
}

void StagedOutput::publish_if(const std::function<bool()>& write) {
  try {
    if (!write() || work_folder_.empty()) return;
    sync_tree(stage_);
  } catch (const std::runtime_error&) {
    throw_if_stopped(stop_);  // which took the stage away
    throw;
  }
  move_into_place();
  discard();
}

void StagedOutput::move_into_place() {
  const std::scoped_lock lock(mutex_);
  throw_if_stopped(stop_);
  refuse_existing();
  if (!find_own_ || !fs::exists(target_)) {
    std::error_code ignored;
    if (holds_data(target_)) fs::permissions(stage_, fs::status(target_).permissions(), ignored);
    move_path(stage_, target_);
    return sync_path(target_.parent_path());
  }
  if (const fs::path inside = target_ / work_folder_name; work_folder_ != inside) {
    move_path(work_folder_, inside);  // someone has made the folder meanwhile
    work_folder_ = inside;
    stage_ = inside / stage_.filename();
  }
  swap_files(target_, stage_, find_own_(target_));
}

void StagedOutput::discard() {
  const std::scoped_lock lock(mutex_);
  if (work_folder_.empty() || is_half_swapped(target_)) return;
  std::error_code error;
  // A job that has not yet noticed the stop may add a file while the others go.
  for (int tries = 0; tries < 100 && fs::exists(stage_, error); ++tries)
    fs::remove_all(stage_, error);
  if (lock_) fs::remove_all(work_folder_, error);
  lock_.reset();
  fs::remove(work_folder_, error);  // NFS keeps a folder while a file in it is open
}

}  // namespace mazemill
