// Reading bytes, with a look ahead.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "io/gzip.hpp"
#include "mazemill/error.hpp"

namespace mazemill {

/// No more can be had of a file. Unlike a fault in what it holds, this cannot be passed over.
class ReadFailure : public Error {
 public:
  using Error::Error;
};

/// The system refused something, or a file is in the way.
class FileError : public Error {
 public:
  FileError(int its_code, const Diagnostic& text) : Error(text), code(its_code) {}

  int code;  ///< as `errno` has them
};

/// Throws a FileError that gives the file, what could not be done, and `errno` in words.
[[noreturn]] void throw_system_error(std::string_view name, std::string_view action);

/// A file, a pipe or, for `-`, standard input, read through a buffer that can be looked into.
class InputFile {
 public:
  /// Given the `memory` of a job, it refuses a line or a rest that would take over a quarter of it.
  explicit InputFile(const std::string& path, std::uint64_t memory = ~std::uint64_t{0});
  /// The same, but a file of text that is compressed with gzip gives that text.
  static std::shared_ptr<InputFile> unpacking(const std::string& path, std::uint64_t memory);
  /// Bytes that are in memory already, such as those of an archive's member.
  static std::shared_ptr<InputFile> holding(std::string name, std::string bytes);
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile();

  const std::string& name() const { return name_; }
  /// Known for a regular file that is read as it is, which can also be read out of order.
  std::optional<std::uint64_t> size() const { return size_; }
  /// Whether it can be read only once.
  bool is_pipe() const { return !size_ && !gzip_; }
  std::uint64_t position() const { return position_; }

  /// The next bytes: fewer only at the end. Memory is taken as they arrive, not as they are asked
  /// for.
  std::string_view peek(std::size_t count);
  /// The same for one side of a dialogue, with whatever more has arrived already.
  std::string_view peek_at_least(std::size_t count);
  /// Passes over bytes that have been peeked at.
  void skip(std::size_t count);
  void seek(std::uint64_t position);
  std::string take(std::size_t count);
  std::string read_rest();
  /// After `read_rest`: these bytes are the whole file from now on, and can be read in any order.
  void put_back(std::string bytes);

  /// Peeks at the line that starts so far ahead, and moves the offset past its end, which is any
  /// CRs and then perhaps an LF. `number` names it if it is too long.
  std::string_view line_at(std::size_t& offset, std::uint64_t number);
  bool has_room(std::uint64_t bytes) const { return bytes <= most_held_; }
  /// Throws if so many bytes are more than may be held. `what` is "the line", say.
  void require_memory(std::uint64_t bytes, std::string_view what) const;

 private:
  InputFile() = default;

  std::string name_;
  int descriptor_ = -1;
  std::optional<GzipReader> gzip_;
  std::uint64_t most_held_ = ~std::uint64_t{0};
  std::optional<std::uint64_t> size_;
  std::uint64_t position_ = 0;
  std::string buffer_;
  std::size_t consumed_ = 0;
  bool ended_ = false;
  bool is_put_back_ = false;
};

}  // namespace mazemill
