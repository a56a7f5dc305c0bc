// Numbers tokens, and counts and compares symbols many at a time.
#include "formats/read/grid/symbol_grid.hpp"

#include <cmath>
#include <cstring>
#include <numeric>

#include "core/strings.hpp"
#include "io/unicode.hpp"

namespace mazemill {
namespace {

constexpr std::size_t first_numbered = 128;
constexpr std::size_t most_tokens = 127;

std::string plain_spelling(std::string_view token) {
  std::string lower = lower_case(token);
  if (lower == "true" || lower == "false") return lower == "true" ? "1" : "0";
  std::ranges::replace(lower, ',', '.');  // Some spreadsheets write 1,0 for 1.0.
  // With a leading zero, as in 04, the digits are tiles.
  const bool is_number = token.size() < 2 || token[0] != '0' || lower[1] == '.' || lower[1] == 'e';
  const std::optional<double> number = is_number ? parse_number<double>(lower) : std::nullopt;
  return number ? fmt::format("{}", *number + 0.0) : std::string(token);
}

// Bytes of sums let the compiler compare a whole vector at once.
std::size_t count_in(std::string_view run, char symbol) {
  std::uint8_t count = 0;
  for (const char cell : run) count += cell == symbol ? 1 : 0;
  return count;
}

}  // namespace

std::optional<double> number_in_token(std::string_view token) {
  std::string text(token.substr(token.size() > 1 && token[0] == '+' ? 1 : 0));
  std::ranges::replace(text, ',', '.');
  double number = 0;
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (text == "∞") return HUGE_VAL;
  return error == std::errc{} && stop == text.data() + text.size() ? std::optional(number)
                                                                   : std::nullopt;
}

std::optional<char> Alphabet::find(std::string_view token) const {
  if (token.size() == 1 && static_cast<unsigned char>(token[0]) < first_numbered) return token[0];
  const std::size_t position = std::ranges::find(tokens_, token) - tokens_.begin();
  if (position == tokens_.size()) return std::nullopt;
  return static_cast<char>(first_numbered + position);
}

char Alphabet::symbol_of(std::string_view token) {
  for (const auto& [spelling, symbol] : spellings_) {
    if (spelling == token) return symbol;
  }
  if (spellings_.size() == most_tokens) {
    if (const std::optional<char> known = find(token)) return *known;
    spilled.push_back(number_in_token(token).value_or(NAN));
    return overflow;
  }
  const std::string plain = plain_spelling(token);
  if (!find(plain)) tokens_.push_back(plain);
  return spellings_.emplace_back(token, *find(plain)).second;
}

char Alphabet::symbol_of(double number) {
  if (spellings_.size() < most_tokens || number == std::floor(number))
    return symbol_of(fmt::format("{}", number));
  spilled.push_back(number);
  return overflow;
}

std::string Alphabet::symbols_of_characters(std::string text) {
  if (std::reduce(text.begin(), text.end(), char{0}, std::bit_or()) >> 7 == 0) return text;
  char* out = text.data();
  for (std::string_view rest = text; !rest.empty();) {
    const char32_t character = take_character(rest);
    // A byte order mark stands where files were joined, and a selector after some emoji.
    if (character == U'\uFEFF' || character == U'\uFE0F') continue;
    std::string token;
    if (character > 0x7F) append_utf8(character == U'\u00A0' ? U' ' : character, token);
    *out++ = token.empty() ? static_cast<char>(character) : symbol_of(token);
  }
  return text.substr(0, out - text.data());
}

std::string Alphabet::token_of(char symbol) const {
  const auto byte = static_cast<unsigned char>(symbol);
  if (byte < first_numbered) return {symbol};
  return byte - first_numbered < tokens_.size() ? tokens_[byte - first_numbered] : "…";
}

std::string Alphabet::text_of(std::string_view symbols) const {
  std::string text;
  for (const char symbol : symbols) text += token_of(symbol);
  return text;
}

std::string Alphabet::symbols_in(std::string_view value) const {
  if (value.empty()) return {};
  if (const std::optional<char> whole = find(plain_spelling(value))) return {*whole};
  std::string symbols;
  while (!value.empty()) {
    std::string character;
    append_utf8(take_character(value), character);
    if (const std::optional<char> symbol = find(character)) symbols += *symbol;
  }
  return symbols;
}

Place SymbolGrid::place_of(Point tile) const {
  if (places.empty()) return {};
  const auto [first, step] = places[tile.y];
  return {first.line, first.column + tile.x * step};
}

Census::Census(std::string_view cells) {
  constexpr std::size_t run_length = 224;  // It fits a byte, and is a whole number of vectors.
  for (; !cells.empty(); cells.remove_prefix(std::min(run_length, cells.size()))) {
    const std::string_view run = cells.substr(0, run_length);
    std::size_t counted = 0;
    for (std::size_t i = 0; counted < run.size(); ++i) {
      if (i == symbols.size()) symbols += run[run.find_first_not_of(symbols)];
      const std::size_t found = count_in(run, symbols[i]);
      counts_[static_cast<unsigned char>(symbols[i])] += found;
      counted += found;
    }
  }
  std::ranges::stable_sort(symbols, std::greater(), std::bind_front(&Census::count, this));
}

BitGrid tiles_without(std::string_view symbols, std::string_view cells, Size size) {
  constexpr std::uint64_t low_bits = 0x0101010101010101;
  constexpr std::uint64_t lower_seven = 0x7F * low_bits;
  BitGrid tiles(size);
  for (int y = 0; y < size.height; ++y, cells.remove_prefix(size.width)) {
    auto* bits = reinterpret_cast<std::uint8_t*>(tiles.row(y).data());
    for (std::size_t x = 0; x < static_cast<std::size_t>(size.width); x += 8) {
      std::uint64_t eight = 0;
      x + 8 <= cells.size() ? std::memcpy(&eight, &cells[x], 8)
                            : std::memcpy(&eight, &cells[x], cells.size() - x);
      std::uint64_t is_other = low_bits;
      for (const char symbol : symbols) {
        const std::uint64_t differs = eight ^ (static_cast<unsigned char>(symbol) * low_bits);
        is_other &= (((differs & lower_seven) + lower_seven) | differs) >> 7;
      }
      // The product gathers the low bit of each byte in its top byte.
      *bits++ = (is_other * 0x0102040810204080) >> 56;
    }
  }
  tiles.trim();
  return tiles;
}

}  // namespace mazemill
