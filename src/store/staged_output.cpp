// Writes beside the target, and renames into place.
#include "store/staged_output.hpp"

#include <fmt/core.h>
#include <fnmatch.h>

#include <algorithm>

#include "mazemill/error.hpp"

namespace mazemill {
namespace {

namespace fs = std::filesystem;
constexpr std::string_view lock_name = ".lock";

}  // namespace

StagedOutput::StagedOutput(const std::string& path, bool may_replace)
    : target_(path), stage_(path) {
  std::error_code ignored;
  if (path == "-" || (fs::exists(path, ignored) && !fs::is_regular_file(path, ignored))) return;
  // /dev/stdout is a link to whatever standard output is, and must not be renamed over.
  if (path.starts_with("/dev/") && fs::is_symlink(path, ignored)) return;
  if (!may_replace) refuse_existing();
  make_folder(target_.parent_path());
  stage_ += ".partial";
  lock_.emplace(stage_).lock();
  lock_->keep_first(0);
}

StagedOutput::StagedOutput(const std::string& path, std::vector<std::string> patterns,
                           bool may_replace)
    : target_(path), stage_(target_ / ".partial"), patterns_(std::move(patterns)) {
  if (path == "-")
    throw UsageError("`out`: this is written as a folder, so it cannot go to standard output");
  std::error_code ignored;
  made_folder_ = !fs::exists(target_, ignored);
  make_folder(target_);
  if (!may_replace) refuse_existing();
  make_folder(stage_);
  lock_.emplace(stage_ / lock_name).lock();
  for (const fs::directory_entry& left_over : fs::directory_iterator(stage_)) {
    if (left_over.path().filename() != lock_name) fs::remove_all(left_over);
  }
}

StagedOutput::~StagedOutput() {
  if (!lock_) return;
  std::error_code ignored;
  fs::remove_all(stage_, ignored);
  if (made_folder_) fs::remove(target_, ignored);  // only if it is still empty
}

std::vector<fs::path> StagedOutput::existing() const {
  if (patterns_.empty())
    return holds_data(target_) ? std::vector{target_} : std::vector<fs::path>{};
  std::vector<fs::path> found;
  const auto options = fs::directory_options::skip_permission_denied;
  for (fs::recursive_directory_iterator entry(target_, options), end; entry != end; ++entry) {
    if (entry.depth() >= 1 || entry->path() == stage_) entry.disable_recursion_pending();
    const std::string name = entry->path().lexically_relative(target_).string();
    const auto matches = [&](const std::string& pattern) {
      return fnmatch(pattern.c_str(), name.c_str(), FNM_PATHNAME) == 0;
    };
    if (entry->is_regular_file() && std::ranges::any_of(patterns_, matches))
      found.push_back(entry->path());
  }
  return found;
}

void StagedOutput::refuse_existing() const {
  const std::vector<fs::path> found = existing();
  if (found.empty()) return;
  throw Error(fmt::format("{}: this exists already; give `force` to replace it, or another `out`",
                          std::ranges::min(found).string()));
}

void StagedOutput::publish() {
  if (!lock_) return;
  if (patterns_.empty()) {
    fs::rename(stage_, target_);
    lock_.reset();
    return;
  }
  std::error_code not_empty;
  for (const fs::path& old : existing()) {
    fs::remove(old);
    if (!fs::equivalent(old.parent_path(), target_)) fs::remove(old.parent_path(), not_empty);
  }
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(stage_)) {
    const fs::path place = target_ / entry.path().lexically_relative(stage_);
    if (entry.is_directory()) {
      make_folder(place);
    } else if (entry.path().filename() != lock_name) {
      fs::rename(entry, place);
    }
  }
}

}  // namespace mazemill
