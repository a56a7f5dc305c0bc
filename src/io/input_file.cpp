// Buffered reading from a file descriptor.
#include "io/input_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <system_error>
#include <utility>

#include "core/say.hpp"
#include "io/linger.hpp"
#include "io/readable.hpp"

namespace mazemill {
namespace {

std::string system_error_text(std::string_view name, std::string_view action) {
  return fmt::format("{}: cannot {}: {}", name, action, std::generic_category().message(errno));
}

}  // namespace

void throw_system_error(std::string_view name, std::string_view action) {
  const int code = errno;
  throw FileError(code, system_error_text(name, action));
}

InputFile::InputFile(const std::string& path, std::uint64_t memory)
    : name_(path),
      descriptor_(path == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                              : open(path.c_str(), O_RDONLY | O_CLOEXEC)),
      most_held_(std::max<std::uint64_t>(memory / 4, 4 << 20)) {
  if (descriptor_ < 0) throw_system_error(name_, "open");
  struct stat status {};
  if (path != "-" && fstat(descriptor_, &status) == 0 && S_ISREG(status.st_mode)) {
    size_ = status.st_size;
  }
}

std::shared_ptr<InputFile> InputFile::unpacking(const std::string& path, std::uint64_t memory) {
  auto file = std::make_shared<InputFile>(path, memory);
  if (file->is_pipe() || file->peek(gzip_mark.size()) != gzip_mark) return file;
  auto text = std::make_shared<InputFile>(path, memory);
  text->size_.reset();
  text->gzip_.emplace(path);
  return text->peek(512).find('\0') == std::string_view::npos ? text : file;
}

std::shared_ptr<InputFile> InputFile::holding(std::string name, std::string bytes) {
  std::shared_ptr<InputFile> file(new InputFile());
  file->name_ = std::move(name);
  file->size_ = bytes.size();
  file->ended_ = true;
  file->put_back(std::move(bytes));
  return file;
}

InputFile::~InputFile() {
  if (descriptor_ >= 0) close(descriptor_);
}

std::string_view InputFile::peek(std::size_t count) {
  if (buffer_.size() - consumed_ < count && !is_put_back_) {
    buffer_.erase(0, consumed_);
    consumed_ = 0;
  }
  while (buffer_.size() - consumed_ < count && !ended_) {
    const std::size_t held = buffer_.size();
    std::size_t wanted = std::clamp<std::size_t>(count - held, 1 << 14, 1 << 16);
    if (size_) {
      // One byte more than should be there finds the end without growing the buffer again.
      const std::uint64_t left = *size_ - std::min(*size_, position_ + held) + 1;
      wanted = std::min<std::uint64_t>(std::max(count - held, wanted), left);
      buffer_.reserve(held + wanted);
    }
    buffer_.resize(held + wanted);
    const ssize_t got = gzip_ ? static_cast<ssize_t>(gzip_->read(&buffer_[held], wanted))
                              : read(descriptor_, &buffer_[held], wanted);
    buffer_.resize(held + std::max<ssize_t>(got, 0));
    if (got < 0 && errno != EINTR) throw ReadFailure(system_error_text(name_, "read"));
    ended_ = got == 0;
  }
  return std::string_view(buffer_).substr(consumed_, count);
}

std::string_view InputFile::peek_at_least(std::size_t count) {
  pollfd readable{descriptor_, POLLIN, 0};
  if (buffer_.size() - consumed_ < count) linger_until([&] { return poll(&readable, 1, 0) != 0; });
  peek(count);
  return std::string_view(buffer_).substr(consumed_);
}

void InputFile::skip(std::size_t count) {
  consumed_ += count;
  position_ += count;
}

void InputFile::seek(std::uint64_t position) {
  if (is_put_back_) {
    consumed_ = position_ = position;
    return;
  }
  if (gzip_) {
    gzip_->seek(position);
  } else if (lseek(descriptor_, static_cast<off_t>(position), SEEK_SET) < 0) {
    throw ReadFailure(system_error_text(name_, "seek"));
  }
  position_ = position;
  buffer_.clear();
  consumed_ = 0;
  ended_ = false;
}

std::string InputFile::take(std::size_t count) {
  count = peek(count).size();
  std::string taken = std::exchange(buffer_, buffer_.substr(consumed_ + count));
  taken.resize(consumed_ + count);
  taken.erase(0, std::exchange(consumed_, 0));
  position_ += count;
  return taken;
}

std::string InputFile::read_rest() {
  require_memory(size_ ? *size_ - std::min(*size_, position_) : peek(most_held_ + 1).size(), "it");
  return take(std::string::npos);
}

void InputFile::put_back(std::string bytes) {
  buffer_ = std::move(bytes);
  position_ = 0;
  is_put_back_ = true;
}

std::string_view InputFile::line_at(std::size_t& offset, std::uint64_t number) {
  for (std::size_t window = 256;; window = std::min(2 * window - 1, most_held_) + 1) {
    const std::string_view ahead = peek(offset + window).substr(offset);
    std::string_view line = ahead.substr(0, ahead.find('\n'));
    line = line.substr(0, line.find('\r'));
    const std::size_t next = ahead.find_first_not_of('\r', line.size());
    if (next != ahead.npos || ahead.size() < window) {
      offset += next == ahead.npos ? ahead.size() : next + std::size_t{ahead[next] == '\n'};
      return line;
    }
    if (window > most_held_) require_memory(window, fmt::format("line {}: the line", number));
  }
}

void InputFile::require_memory(std::uint64_t bytes, std::string_view what) const {
  if (has_room(bytes)) return;
  throw ReadFailure(
      say("{}: {} is over {}, the most that `memory` lets be read at once; if it is meant "
          "to be so long, raise that to four times its length",
          name_, what, readable_bytes(static_cast<double>(most_held_))));
}

}  // namespace mazemill
