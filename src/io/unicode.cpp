// Decodes with iconv and Boost.Locale, and escapes what cannot be shown.
#include "io/unicode.hpp"

#include <fmt/format.h>
#include <iconv.h>

#include <algorithm>
#include <boost/locale/utf.hpp>
#include <cerrno>
#include <memory>

#include "core/say.hpp"
#include "mazemill/error.hpp"

namespace mazemill {
namespace {

using Utf8 = boost::locale::utf::utf_traits<char>;

struct Decoded {
  std::string text;
  bool is_whole;  // else it stops at the first bytes that mean nothing in the encoding
};

Decoded to_utf8(std::string bytes, const std::string& encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    throw UsageError(
        say("`encoding`: '{}' is not known; 'iconv --list' names those that are", encoding));
  }
  const std::unique_ptr<void, int (*)(iconv_t)> closer(converter, iconv_close);
  std::size_t unread = bytes.size();
  std::size_t room = 4 * unread + 4;
  const std::unique_ptr<char, void (*)(void*)> text(
      static_cast<char*>(operator new(room)), operator delete);
  char* in = bytes.data();
  char* out = text.get();
  // EINVAL is a character cut off by the end, as in a file's first bytes.
  const bool is_whole =
      iconv(converter, &in, &unread, &out, &room) != ~std::size_t{0} || errno == EINVAL;
  iconv(converter, nullptr, nullptr, &out, &room);  // some encodings hold the last letter back
  return {{text.get(), out}, is_whole};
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

Decoded cleaned(std::string bytes, const std::string& encoding) {
  Decoded decoded =
      encoding.empty() ? Decoded{std::move(bytes), true} : to_utf8(std::move(bytes), encoding);
  while (decoded.text.starts_with(byte_order_mark)) decoded.text.erase(0, byte_order_mark.size());
  if (decoded.text.ends_with('\x1A')) decoded.text.pop_back();  // DOS's end of file
  unify_line_ends(decoded.text);
  return decoded;
}

}  // namespace

char32_t take_character(std::string_view& text) {
  const char* next = text.data();
  const char32_t character = Utf8::decode(next, text.data() + text.size());
  const bool is_utf8 = boost::locale::utf::is_valid_codepoint(character);
  const auto byte = static_cast<unsigned char>(text.front());
  text.remove_prefix(is_utf8 ? next - text.data() : 1);
  return is_utf8 ? character : byte;
}

void require_known_encoding(const std::string& encoding) { cleaned({}, encoding); }

void append_utf8(char32_t character, std::string& out) {
  Utf8::encode(character, std::back_inserter(out));
}

std::string encoding_of(std::string_view start, const std::string& given) {
  if (!given.empty()) return given;
  if (start.starts_with("\xFE\xFF")) return "UTF-16BE";
  return start.starts_with("\xFF\xFE") ? "UTF-16LE" : "";
}

std::string clean_text(std::string bytes, std::string_view name, const std::string& given) {
  const std::string encoding = encoding_of(bytes, given);
  Decoded decoded = cleaned(std::move(bytes), encoding);
  if (decoded.is_whole) return std::move(decoded.text);
  throw Error(say("{}: line {}: this is not {} text; give the right `encoding`", name,
                  std::ranges::count(decoded.text, '\n') + 1, encoding));
}

std::string clean_start(std::string_view start, const std::string& given) {
  return cleaned(std::string(start), encoding_of(start, given)).text;
}

std::string printable(std::string_view text) {
  if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; }))
    return std::string(text);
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
  return std::ranges::count_if(text, Utf8::is_lead);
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
