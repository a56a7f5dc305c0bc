// Reading text a line at a time, in any encoding and with any line ends.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "io/input_file.hpp"

namespace mazemill {

/// Makes a file give UTF-8 with no byte order mark. One that needs decoding is held in memory.
void start_text(InputFile& file, const std::string& encoding);

class LineReader {
 public:
  LineReader(std::shared_ptr<InputFile> file, const std::string& encoding);

  /// The next line that is not blank, which is good until the next call.
  std::optional<std::string_view> next();
  /// "a.jsonl: line 3"
  std::string place() const;
  std::uint64_t number() const { return number_; }
  /// The file must be able to seek.
  void rewind();

 private:
  std::shared_ptr<InputFile> file_;
  std::uint64_t start_;
  std::uint64_t number_ = 0;
};

}  // namespace mazemill
