#pragma once

#include <string>
#include <string_view>

namespace mazemill {

/// Takes one character off the front of UTF-8 text. A byte that is not UTF-8 is taken alone and
/// read as the character that it usually is in a maze or a file name: Latin-1, or DOS's block.
char32_t take_character(std::string_view& text);
void append_utf8(char32_t character, std::string& out);

/// Whether a file that starts so is in UTF-16, with or without a byte order mark.
bool is_utf16(std::string_view start);
/// A file's text in UTF-8, with no byte order mark and with LF for every kind of line end.
std::string clean_text(std::string bytes);

/// Valid UTF-8 with control characters spelt out, as `\n` or `\x1b`.
std::string printable(std::string_view text);
/// The columns that text takes in a terminal, counting one for each character.
std::size_t display_width(std::string_view text);
/// Text that stays text inside HTML or SVG.
std::string escape_markup(std::string_view text);

}  // namespace mazemill
