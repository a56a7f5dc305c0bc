// Finds where a sheet may end.
#include "formats/read/text/next_sheet.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "io/unicode.hpp"

namespace mazemill {
namespace {

std::size_t end_of_empty_line(std::string_view text) {
  for (std::size_t at = text.find('\n'); at != text.npos; at = text.find('\n', at + 1)) {
    const std::size_t next = text.find_first_not_of('\r', at + 1);
    if (next != text.npos && text[next] == '\n') return next + 1;
  }
  return text.npos;
}

// A file that can be read twice is measured without being held.
std::size_t sheet_length(InputFile& file, std::size_t lines_before) {
  constexpr std::size_t overlap = 4;
  if (const std::size_t left = file.peek(sheet_step + 1).size(); left <= sheet_step) return left;
  const std::string what =
      fmt::format("from line {}, the text with no empty line", lines_before + 1);
  const std::uint64_t start = file.position();
  for (std::size_t length = sheet_step;; length += sheet_step) {
    if (file.size()) file.seek(start + length);
    const std::size_t held = file.size() ? 0 : length;
    const std::string_view ahead = file.peek(held + sheet_step + overlap).substr(held);
    const std::size_t end = std::min(end_of_empty_line(ahead), ahead.size());
    file.require_room(length + end, what);
    if (end == sheet_step + overlap) continue;
    if (file.size()) file.seek(start);
    return length + end;
  }
}

}  // namespace

std::shared_ptr<Sheet> next_sheet(InputFile& file, const Reading& reading,
                                  std::size_t lines_before) {
  const bool needs_decoding = !encoding_of(file.peek(4), reading.options.encoding).empty();
  return std::make_shared<Sheet>(
      needs_decoding ? file.read_rest() : file.take(sheet_length(file, lines_before)), reading,
      lines_before);
}

}  // namespace mazemill
