// The three usual ways to type a maze (block text, a matrix, wall art), and what readers share.
#pragma once

#include <algorithm>

#include "formats/read/ends.hpp"
#include "formats/read/text/sheet.hpp"

namespace mazemill {

inline constexpr std::size_t none = std::string_view::npos;

/// The lines of one maze, with the ends that a header above it may have marked already.
struct TypedMaze {
  const Reading& reading;
  const Sheet& sheet;
  Lines lines;
  Ends ends;
};

/// Whether an `input_format` is one of the three, so that no other is to be tried.
inline bool names_family(std::string_view format) {
  return format == "text" || format == "matrix" || format == "wall-art";
}

MarkedMaze read_block_text(TypedMaze& typed);

bool looks_like_matrix(const Lines& lines);
/// How many values a line of a matrix holds.
std::size_t count_matrix_values(std::string_view line);
MarkedMaze read_matrix(TypedMaze& typed);
/// Refuses a line that may or may not be a matrix's first row.
[[noreturn]] void doubt_first_row(const Reading& reading, const Line& line, std::string_view cause);

bool looks_like_wall_art(const Lines& lines);
MarkedMaze read_wall_art(TypedMaze& typed);

/// What block text takes for wall unless `wall` is given, the likeliest first. In UTF-8.
inline constexpr std::string_view usual_wall_symbols = "#%█Xx*";

/// Spaces, separators, quotes and brackets.
inline constexpr std::string_view filler = " \t,;\"'[](){}";

inline bool is_filler(const Line& line) { return line.text.find_first_not_of(filler) == none; }

/// Much faster on a long line than `find_first_of`, which looks at one character at a time.
inline bool has_any_of(std::string_view text, std::string_view symbols) {
  return std::ranges::any_of(symbols, [&](char c) { return text.find(c) != none; });
}

inline void trim_filler(Lines& lines) {
  while (!lines.empty() && is_filler(lines.back())) lines.pop_back();
  lines.erase(lines.begin(), std::find_if_not(lines.begin(), lines.end(), is_filler));
}

}  // namespace mazemill
