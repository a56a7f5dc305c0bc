// Cuts text into lines of one byte a character.
#include "formats/read/text/sheet.hpp"

#include <algorithm>

#include "io/unicode.hpp"

namespace mazemill {
namespace {

constexpr std::size_t most_characters = 127;  // one more number stands for all the others

bool is_ascii(std::string_view text) {
  unsigned char all = 0;
  for (const char c : text) all |= static_cast<unsigned char>(c);
  return all < 0x80;
}

}  // namespace

Sheet::Sheet(std::string bytes, const Reading& reading, std::size_t lines_before)
    : line_(lines_before) {
  constexpr std::string_view not_text =
      "not a maze: it is neither text, nor a picture, array or dataset of a kind that is read";
  try {
    text_ = clean_text(std::move(bytes), reading.name, reading.options.encoding);
  } catch (const Error&) {
    if (!reading.options.encoding.empty()) throw;
    reading.refuse({}, not_text);  // it only began like UTF-16
  }
  if (text_.find('\0') != std::string::npos) reading.refuse({}, not_text);
  if (is_ascii(text_)) return;
  char* out = text_.data();
  for (std::string_view rest = text_; !rest.empty();) {
    const bool is_block = rest.starts_with("█");
    if (is_block) rest.remove_prefix(std::string_view("█").size());
    char32_t character = is_block ? U'█' : take_character(rest);
    if (character == U'\uFEFF') continue;  // where files with a byte order mark were joined
    if (character == U'\u00A0') character = ' ';
    if (character >= 0x80) {
      const std::size_t known = std::min(characters_.find(character), characters_.size());
      if (known == characters_.size() && known < most_characters) characters_ += character;
      character = 0x80 + known;
    }
    *out++ = static_cast<char>(character);
  }
  text_.resize(out - text_.data());
  text_.shrink_to_fit();
}

Lines Sheet::next_paragraph() {
  Lines lines;
  while (offset_ < text_.size()) {
    const std::size_t end = std::min(text_.find('\n', offset_), text_.size());
    const std::string_view text = std::string_view(text_).substr(offset_, end - offset_);
    offset_ = end + 1;
    ++line_;
    if (text.empty() && !lines.empty()) break;
    if (!text.empty()) lines.push_back({text, line_, text.data()});
  }
  return lines;
}

void Sheet::rewind() { offset_ = line_ = 0; }

std::string Sheet::symbols_for(std::string_view utf8) const {
  std::string symbols;
  while (!utf8.empty()) {
    const char32_t character = take_character(utf8);
    if (character < 0x80) {
      symbols += static_cast<char>(character);
    } else if (const std::size_t known = characters_.find(character); known != characters_.npos) {
      symbols += static_cast<char>(0x80 + known);
    }
  }
  return symbols;
}

char32_t Sheet::character_of(char symbol) const {
  const auto byte = static_cast<unsigned char>(symbol);
  if (byte < 0x80) return byte;
  return byte - 0x80U < characters_.size() ? characters_[byte - 0x80U] : U'\uFFFD';
}

bool Sheet::is_letter(char symbol) const {
  const char32_t c = character_of(symbol);
  const bool is_sign = (c >= 0x2000 && c < 0x3040) || c >= 0x1F000;
  return ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || (c >= 0xC0 && !is_sign);
}

std::string Sheet::text_of(std::string_view symbols) const {
  std::string text;
  for (const char symbol : symbols) append_utf8(character_of(symbol), text);
  return text;
}

std::string Sheet::quote(char symbol) const { return "'" + printable(text_of({&symbol, 1})) + "'"; }

}  // namespace mazemill
