// Buffered writing to a file descriptor, with locking and syncing.
#include "io/output_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <utility>
#include <vector>

#include "core/say.hpp"
#include "core/system.hpp"
#include "io/input_file.hpp"
#include "mazemill/error.hpp"

namespace mazemill {
namespace {

void sync_with(int (*sync)(int), const std::filesystem::path& path) {
  const int descriptor = open(path.empty() ? "." : path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0 && errno == EACCES) return;  // a folder may let us write, but not read
  const bool is_synced = descriptor >= 0 && (sync(descriptor) == 0 || errno == EINVAL);
  if (descriptor >= 0) close(descriptor);
  if (!is_synced) throw_system_error(path.string(), "write");
}

}  // namespace

OutputFile::OutputFile(const std::string& path)
    : name_(path == "-" ? "standard output" : path),
      descriptor_(path == "-" ? fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0)
                              : open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0666)) {
  if (descriptor_ < 0) throw_system_error(name_, "write");
  struct stat status {};
  is_regular_ = path != "-" && fstat(descriptor_, &status) == 0 && S_ISREG(status.st_mode);
}

OutputFile::~OutputFile() {
  if (descriptor_ >= 0) ::close(descriptor_);
}

void OutputFile::lock() {
  // Some network file systems have no locks. That is no reason to refuse the work.
  if (is_regular_ && flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw FileError(
        EWOULDBLOCK,
        say("{}: another process is writing it; wait for that, or choose another `out`", name_));
  }
}

void OutputFile::keep_first(std::uint64_t bytes) {
  if (!is_regular_) return;
  if (ftruncate(descriptor_, static_cast<off_t>(bytes)) != 0) throw_system_error(name_, "write");
  buffer_.clear();
  placed_ = bytes;
}

void OutputFile::write(std::string_view bytes) {
  // A file system takes large writes much faster, but someone may be waiting at a pipe.
  const std::size_t buffer_size = is_regular_ ? 1 << 20 : 1 << 16;
  if (buffer_.size() + bytes.size() > buffer_size) flush();
  if (bytes.size() > buffer_size) {
    write_through(bytes);
  } else {
    buffer_ += bytes;
  }
}

void OutputFile::write_later(std::string bytes) {
  if (!is_regular_) return write(bytes);
  write_through(std::exchange(buffer_, {}));
  const std::uint64_t offset = std::exchange(placed_, placed_ + bytes.size());
  const std::scoped_lock lock(listing_);
  due_.emplace_back(offset, std::move(bytes));
}

void OutputFile::catch_up() {
  const std::shared_lock in_progress(catching_up_);
  std::unique_lock lock(listing_);
  const auto due = std::exchange(due_, {});
  lock.unlock();
  try {
    for (const auto& [offset, bytes] : due) write_at(offset, bytes);
  } catch (const Error&) {
    lock.lock();
    late_failure_ = std::current_exception();
    throw;
  }
}

void OutputFile::overwrite_start(std::string_view bytes) {
  flush();
  write_at(0, bytes);
}

// A late write that failed has left a hole, so nothing after it may ever count as written.
void OutputFile::flush() {
  catch_up();
  const std::scoped_lock none_in_progress(catching_up_);
  if (late_failure_) std::rethrow_exception(late_failure_);
  write_through(buffer_);
  buffer_.clear();
}

void OutputFile::write_through(std::string_view bytes) {
  write_at(placed_, bytes);
  placed_ += bytes.size();
}

void OutputFile::write_at(std::uint64_t offset, std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t written =
        is_regular_ ? pwrite(descriptor_, bytes.data(), bytes.size(), static_cast<off_t>(offset))
                    : ::write(descriptor_, bytes.data(), bytes.size());
    if (written < 0 && errno == EINTR) continue;
    if (written < 0) throw_system_error(name_, "write");
    bytes.remove_prefix(written);
    offset += written;
  }
}

void OutputFile::sync() const {
  if (is_regular_ && fsync(descriptor_) != 0 && errno != EINVAL) throw_system_error(name_, "write");
}

void OutputFile::close() {
  flush();
  if (::close(std::exchange(descriptor_, -1)) != 0) throw_system_error(name_, "write");
}

void write_file(const std::string& path, std::string_view bytes) {
  OutputFile file(path);
  file.keep_first(0);
  file.write(bytes);
  file.close();
}

void replace_file(const std::filesystem::path& path, std::string_view bytes) {
  const std::string draft = path.parent_path() / ('.' + path.filename().string() + ".new");
  try {
    OutputFile file(draft);
    file.keep_first(0);
    file.write(bytes);
    file.flush();
    file.sync();
    file.close();
    move_path(draft, path);
  } catch (const Error&) {
    unlink(draft.c_str());
    throw;
  }
}

void sync_path(const std::filesystem::path& path) { sync_with(fsync, path); }

void sync_tree(const std::filesystem::path& top) {
  constexpr std::size_t most_one_by_one = 64;  // each waits for the disk
  std::vector<std::filesystem::path> paths{top};
  std::error_code not_a_folder;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(top, not_a_folder)) {
    if (paths.size() == most_one_by_one) return sync_with(sync_file_system, top);
    paths.push_back(entry);
  }
  for (const std::filesystem::path& path : paths) sync_path(path);
}

void require_unlocked(const std::filesystem::path& path) {
  if (holds_data(path)) OutputFile(path).lock();
}

void move_path(const std::filesystem::path& from, const std::filesystem::path& to) {
  if (rename(from.c_str(), to.c_str()) != 0) throw_system_error(to.string(), "write");
}

void make_folder(const std::filesystem::path& path) {
  if (path.empty()) return;
  std::error_code error;
  std::filesystem::create_directories(path, error);
  if (error) {
    throw FileError(error.value(),
                    fmt::format("{}: cannot make this folder: {}", path.string(), error.message()));
  }
  if (access(path.c_str(), W_OK | X_OK) != 0) throw_system_error(path.string(), "write");
}

bool holds_data(const std::filesystem::path& path) {
  std::error_code error;
  return std::filesystem::file_size(path, error) > 0 && !error;
}

}  // namespace mazemill
