// Reading bytes, with a look ahead.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "mazemill/error.hpp"

namespace mazemill {

/// No more can be had of a file. Unlike a fault in what it holds, this cannot be passed over.
class ReadFailure : public Error {
 public:
  using Error::Error;
};

/// Throws an Error that gives the file, what could not be done, and `errno` in words.
[[noreturn]] void throw_system_error(std::string_view name, std::string_view action);

/// A file, a pipe or, for `-`, standard input, read through a buffer that can be looked into.
class InputFile {
 public:
  explicit InputFile(const std::string& path);
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;
  ~InputFile();

  const std::string& name() const { return name_; }
  /// Known for a regular file, which can also be read out of order.
  std::optional<std::uint64_t> size() const { return size_; }
  std::uint64_t position() const { return position_; }

  /// The next bytes: fewer only at the end. Memory is taken as they arrive, not as they are asked
  /// for.
  std::string_view peek(std::size_t count);
  /// Passes over bytes that have been peeked at.
  void skip(std::size_t count);
  void seek(std::uint64_t position);
  std::string read_rest();
  /// After `read_rest`: these bytes are read next.
  void put_back(std::string bytes) { buffer_ = std::move(bytes); }

 private:
  std::string name_;
  int descriptor_;
  std::optional<std::uint64_t> size_;
  std::uint64_t position_ = 0;
  std::string buffer_;
  std::size_t consumed_ = 0;
  bool ended_ = false;
};

}  // namespace mazemill
