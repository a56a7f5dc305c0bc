// A PGM is a mark, three numbers and its greys, as text (P2) or as bytes (P5). Netpbm is partly
// GPL, and the other codecs here read only some of these files, so this one has no library.
#include <algorithm>
#include <optional>
#include <vector>

#include "core/say.hpp"
#include "core/strings.hpp"
#include "io/pictures.hpp"

namespace mazemill {
namespace {

constexpr std::string_view pgm_blanks = " \t\r\n\v\f";

// Takes the next word, and the one blank or comment that ends it.
std::string_view take_pgm_word(std::string_view& text) {
  const auto is_gap = [](char c) { return c == '#' || pgm_blanks.find(c) != pgm_blanks.npos; };
  const auto take_gap = [&] {
    const std::size_t last = text.starts_with('#') ? text.find_first_of("\r\n") : 0;
    text.remove_prefix(last < text.size() ? last + 1 : text.size());
  };
  while (!text.empty() && is_gap(text.front())) take_gap();
  const std::string_view word(text.begin(), std::ranges::find_if(text, is_gap));
  text.remove_prefix(word.size());
  take_gap();
  return word;
}

struct PgmHeader {
  bool is_text;
  std::uint32_t width;
  std::uint32_t height;
  std::uint32_t white;
};

std::optional<PgmHeader> take_pgm_header(std::string_view& text) {
  const std::string_view mark = text.starts_with('P') ? take_pgm_word(text) : "";
  if (mark != "P2" && mark != "P5") return std::nullopt;
  const auto number = [&] { return parse_number<std::uint32_t>(take_pgm_word(text)).value_or(0); };
  const PgmHeader header{mark == "P2", number(), number(), number()};
  if (std::min({header.width, header.height, header.white}) == 0) return std::nullopt;
  return header;
}

}  // namespace

bool looks_like_pgm(std::string_view start) { return take_pgm_header(start).has_value(); }

void decode_pgm(const Decoding& picture) {
  constexpr std::uint32_t most_of_a_byte = 255;
  constexpr std::uint32_t most_of_two_bytes = 65535;
  std::string_view unread = picture.bytes;
  const PgmHeader header = *take_pgm_header(unread);
  const auto fail = [&](std::string_view cause) {
    picture.fail(say("the PGM is damaged: {}", cause));
  };
  if (header.white > most_of_two_bytes) fail("its white is over 65,535");
  const Size size = picture.begin_claimed(header.width, header.height, 1, 1);

  const auto take_grey = [&] {
    const std::size_t bytes = header.white > most_of_a_byte && !header.is_text ? 2 : 1;
    if (unread.size() < bytes) fail("it is cut off");
    if (header.is_text) return parse_number<std::uint32_t>(take_pgm_word(unread)).value_or(~0U);
    std::uint32_t grey = 0;
    for (const unsigned char byte : unread.substr(0, bytes)) grey = grey << 8 | byte;
    unread.remove_prefix(bytes);
    return grey;
  };
  std::vector<Rgba> colours(size.width);
  for (Point at; at.y < size.height; ++at.y) {
    for (at.x = 0; at.x < size.width; ++at.x) {
      const std::uint32_t grey = take_grey();
      if (grey > header.white)
        picture.fail(
            say("the PGM is damaged: the pixel at {} is no number from 0 to {}", at, header.white));
      colours[at.x] = 0xFF000000 | 0x010101 * (grey * most_of_a_byte / header.white);
    }
    picture.paint({0, at.y}, 1, colours.data());
  }
}

}  // namespace mazemill
