// A grid whose symbols have no meaning yet, as text, arrays and JSON all give it.
#pragma once

#include "formats/read/judge/ends.hpp"
#include "maze/raster_walls.hpp"

namespace mazemill {

/// Gives each of a file's tokens a byte, its symbol. An ASCII character is its own, and others,
/// such as █, 255 or "in", are numbered from 128 as they appear.
class Alphabet {
 public:
  static constexpr char overflow = '\xFF';  ///< for every token that finds no number left

  /// The spellings of a number share a symbol, and true and false are 1 and 0.
  char symbol_of(std::string_view token);
  char symbol_of(double number);
  /// Gives UTF-8 text a symbol for each character.
  std::string symbols_of_characters(std::string text);
  std::string token_of(char symbol) const;
  std::string text_of(std::string_view symbols) const;
  /// The symbol of an option's value if that is a token here, and else those of its characters.
  std::string symbols_in(std::string_view value) const;

  /// What each token was that became `overflow`, in order; NaN for one that is no number.
  std::vector<double> spilled;

 private:
  std::optional<char> find(std::string_view token) const;

  std::vector<std::string> tokens_;
  std::vector<std::pair<std::string, char>> spellings_;
};

/// It may be infinite or NaN, and may have a decimal comma.
std::optional<double> number_in_token(std::string_view token);

inline bool has(std::string_view symbols, char one) { return symbols.find(one) != symbols.npos; }

/// Stands where a row is shorter than the others.
inline constexpr char missing_tile = '\0';

struct SymbolGrid {
  /// Tile x of a row stands in the column `first.column + x * step`.
  struct RowPlace {
    Place first;
    std::size_t step = 1;
  };

  Size size;
  std::string cells;
  std::vector<RowPlace> places = {};  ///< none, unless it is text
  Ends ends = {};                     ///< those that the file gives beside it

  std::string_view row(int y) const {
    return std::string_view(cells).substr(static_cast<std::size_t>(y) * size.width, size.width);
  }
  Place place_of(Point tile) const;
};

/// How often each symbol occurs.
class Census {
 public:
  explicit Census(std::string_view cells);

  std::size_t count(char symbol) const { return counts_[static_cast<unsigned char>(symbol)]; }
  bool has_any(std::string_view some) const { return symbols.find_first_of(some) != symbols.npos; }

  std::string symbols;  ///< the commonest first

 private:
  std::array<std::size_t, 256> counts_{};
};

/// The tiles that hold none of these symbols.
BitGrid tiles_without(std::string_view symbols, std::string_view cells, Size size);

}  // namespace mazemill
