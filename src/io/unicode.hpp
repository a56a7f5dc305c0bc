// From a file's bytes to UTF-8, and from any text to text that is safe to show.
#pragma once

#include <string>
#include <string_view>

namespace mazemill {

/// Takes one character off the front of UTF-8 text. A byte that is not UTF-8 is taken alone and
/// read as Latin-1.
char32_t take_character(std::string_view& text);
void append_utf8(char32_t character, std::string& out);

inline constexpr std::string_view byte_order_mark = "\uFEFF";

/// The encoding given, else UTF-16 for a file with its byte order mark, else empty.
std::string encoding_of(std::string_view start, const std::string& given);
/// Throws a UsageError for a name that iconv does not know. An empty one passes.
void require_known_encoding(const std::string& encoding);
/// A file's text in UTF-8, with no byte order mark and with LF for every kind of line end. Throws
/// at a line that is not in the encoding.
std::string clean_text(std::string bytes, std::string_view name, const std::string& given = {});
/// The same for a file's first bytes, as far as they are text.
std::string clean_start(std::string_view start, const std::string& given);

/// Valid UTF-8 with control characters spelt out, as `\n` or `\x1b`.
std::string printable(std::string_view text);
/// The columns that text takes in a terminal, counting one for each character.
std::size_t display_width(std::string_view text);
/// Text that stays text inside HTML or SVG.
std::string escape_markup(std::string_view text);

}  // namespace mazemill
