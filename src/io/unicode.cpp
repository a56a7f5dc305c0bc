#include "io/unicode.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

namespace mazemill {
namespace {

bool is_continuation(char byte) { return (static_cast<unsigned char>(byte) & 0xC0) == 0x80; }
bool is_surrogate(char32_t unit) { return unit >= 0xD800 && unit < 0xE000; }

std::string from_utf16(std::string_view bytes) {
  const bool big_endian = bytes.starts_with("\xFE\xFF") || bytes.front() == '\0';
  const auto unit_at = [&](std::size_t at) {
    const char32_t first = static_cast<unsigned char>(bytes[at]);
    const char32_t second = static_cast<unsigned char>(bytes[at + 1]);
    return big_endian ? (first << 8) | second : (second << 8) | first;
  };
  std::string text;
  text.reserve(bytes.size() / 2);
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    char32_t character = unit_at(at);
    if (character >> 10 == 0x36 && at + 3 < bytes.size() && unit_at(at + 2) >> 10 == 0x37) {
      at += 2;
      character = 0x10000 + ((character & 0x3FF) << 10) + (unit_at(at) & 0x3FF);
    }
    append_utf8(is_surrogate(character) ? U'\uFFFD' : character, text);
  }
  return text;
}

// Any CRs before an LF are one line end. A CR elsewhere is one by itself.
void unify_line_ends(std::string& text) {
  std::size_t out = text.find('\r');
  if (out == std::string::npos) return;
  for (std::size_t in = out; in < text.size();) {
    const std::size_t after = std::min(text.find_first_not_of('\r', in), text.size());
    const std::size_t ends = text[after] == '\n' ? 0 : after - in;
    const std::size_t next = std::min(text.find('\r', after), text.size());
    std::fill_n(&text[out], ends, '\n');
    std::char_traits<char>::move(&text[out + ends], &text[after], next - after);
    out += ends + next - after;
    in = next;
  }
  text.resize(out);
}

}  // namespace

char32_t take_character(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length >= 2 && length <= 4 && length <= text.size() &&
      std::ranges::all_of(text.substr(1, length - 1), is_continuation)) {
    char32_t character = lead & (0x7FU >> length);
    for (const char byte : text.substr(1, length - 1)) character = (character << 6) | (byte & 0x3F);
    if (character >= 0x80 && character <= 0x10FFFF && !is_surrogate(character)) {
      text.remove_prefix(length);
      return character;
    }
  }
  text.remove_prefix(1);
  return lead == 0xDB ? U'█' : lead;
}

void append_utf8(char32_t character, std::string& out) {
  if (character < 0x80) {
    out += static_cast<char>(character);
    return;
  }
  const int trailing = 1 + int{character >= 0x800} + int{character >= 0x10000};
  out += static_cast<char>((0xFF80U >> trailing) | (character >> (6 * trailing)));
  for (int shift = 6 * (trailing - 1); shift >= 0; shift -= 6) {
    out += static_cast<char>(0x80 | ((character >> shift) & 0x3F));
  }
}

bool is_utf16(std::string_view start) {
  if (start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF")) return true;
  const auto is_zero = [&](std::size_t at) { return start[at] == '\0'; };
  return start.size() >= 4 && is_zero(0) != is_zero(1) && is_zero(0) == is_zero(2) &&
         is_zero(1) == is_zero(3);
}

std::string clean_text(std::string bytes) {
  if (is_utf16(bytes)) bytes = from_utf16(bytes);
  while (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
  if (bytes.ends_with('\x1A')) bytes.pop_back();  // DOS's end of file
  unify_line_ends(bytes);
  return bytes;
}

std::string printable(std::string_view text) {
  std::string out;
  while (!text.empty()) {
    const char32_t character = take_character(text);
    const std::size_t named = std::u32string_view(U"\n\r\t").find(character);
    if (named != std::u32string_view::npos) {
      out += {'\\', "nrt"[named]};
    } else if (character < 0x20 || (character >= 0x7F && character < 0xA0)) {
      out += fmt::format("\\x{:02x}", static_cast<unsigned>(character));
    } else {
      append_utf8(character, out);
    }
  }
  return out;
}

std::size_t display_width(std::string_view text) {
  return text.size() - std::ranges::count_if(text, is_continuation);
}

std::string escape_markup(std::string_view text) {
  std::string out;
  for (const char c : printable(text)) {
    if (std::string_view("&<>\"'").find(c) == std::string_view::npos) {
      out += c;
    } else {
      out += fmt::format("&#{};", int{c});
    }
  }
  return out;
}

}  // namespace mazemill
