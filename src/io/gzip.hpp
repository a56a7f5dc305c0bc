// Files that are compressed with gzip.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

struct gzFile_s;

namespace mazemill {

inline constexpr std::string_view gzip_mark = "\x1F\x8B";

/// A whole gzip file. Several of them end to end are one too, so threads can share the work.
std::string gzipped(std::string_view bytes);

class GzipReader {
 public:
  explicit GzipReader(const std::string& path);

  /// Returns 0 at the end. Throws a ReadFailure if the file is damaged or cut off.
  std::size_t read(char* bytes, std::size_t most);
  void seek(std::uint64_t position);

 private:
  [[noreturn]] void fail() const;

  std::string name_;
  std::unique_ptr<gzFile_s, int (*)(gzFile_s*)> file_;
};

}  // namespace mazemill
