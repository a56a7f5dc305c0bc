// Counts lines, and passes over the blank ones.
#include "io/line_reader.hpp"

#include <fmt/format.h>

#include "core/strings.hpp"
#include "io/unicode.hpp"

namespace mazemill {

void start_text(InputFile& file, const std::string& encoding) {
  if (!encoding_of(file.peek(4), encoding).empty())
    file.put_back(clean_text(file.read_rest(), file.name(), encoding));
  if (file.peek(byte_order_mark.size()) == byte_order_mark) file.skip(byte_order_mark.size());
}

LineReader::LineReader(std::shared_ptr<InputFile> file, const std::string& encoding)
    : file_(std::move(file)) {
  start_text(*file_, encoding);
  start_ = file_->position();
}

std::optional<std::string_view> LineReader::next() {
  while (!file_->peek(1).empty()) {
    std::size_t length = 0;
    const std::string_view line = trim(file_->line_at(length, ++number_), " \t\x1A");
    file_->skip(length);
    if (!line.empty()) return line;
  }
  return std::nullopt;
}

std::string LineReader::place() const { return fmt::format("{}: line {}", file_->name(), number_); }

void LineReader::rewind() {
  file_->seek(start_);
  number_ = 0;
}

}  // namespace mazemill
