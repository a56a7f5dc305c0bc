// Typed text in a form that can be indexed by line and column.
#pragma once

#include "formats/read/grid/symbol_grid.hpp"
#include "io/input_file.hpp"

namespace mazemill {

inline constexpr std::size_t none = std::string_view::npos;
/// Spaces, separators, quotes and brackets.
inline constexpr std::string_view filler = " \t,;\"'[](){}";

struct Line {
  std::string_view text;
  std::size_t number = 0;
  const char* origin = nullptr;  ///< the file's column 1, which `text` may start after

  Place place(std::size_t offset = 0) const {
    return {number, static_cast<std::size_t>(text.data() - origin) + offset + 1};
  }
  bool is_filler() const { return text.find_first_not_of(filler) == none; }
};
using Lines = std::vector<Line>;

void trim_filler(Lines& lines);
/// Whether its first words are numbers, which may be inf or nan, and perhaps lone symbols.
bool is_row_of_numbers(std::string_view text);
/// From the first to the last, so that one search spares many.
inline std::string_view whole_of(const Lines& lines) {
  return {lines.front().text.begin(), lines.back().text.end()};
}
/// Much faster on a long line than `find_first_of`, which looks at one character at a time.
inline bool has_any_of(std::string_view text, std::string_view symbols) {
  return std::ranges::any_of(symbols, [&](char c) { return has(text, c); });
}

/// Text at one symbol a character, so that an offset is a column.
class Sheet {
 public:
  /// Refuses a file that is not text. A long one may be cut into sheets, which number on.
  Sheet(std::string bytes, Alphabet& alphabet, const ReadContext& context,
        std::size_t lines_before = 0);
  Sheet(const Sheet&) = delete;
  Sheet& operator=(const Sheet&) = delete;
  ~Sheet() = default;

  /// The next run of lines that are not empty; none at the end.
  Lines next_paragraph();
  std::size_t lines_passed() const { return line_; }

 private:
  std::string text_;
  std::size_t offset_ = 0;
  std::size_t line_;
};

inline constexpr std::size_t sheet_step = 1 << 20;

/// About a megabyte, or as much more as it takes to end at an empty line, so that memory follows a
/// file's largest maze and not its length. Throws before it holds more than the memory allows.
std::string take_sheet(InputFile& file, const ReadContext& context, std::size_t lines_before);

}  // namespace mazemill
