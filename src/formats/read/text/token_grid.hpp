// A typed grid whose symbols have no meaning yet.
#pragma once

#include <optional>

#include "formats/read/text/families.hpp"

namespace mazemill {

/// A token is a character, or a word such as 255 or True if there are separators.
struct TokenGrid {
  Size size;
  std::vector<std::uint8_t> cells;  ///< each is a position in `tokens`
  std::vector<std::string> tokens;  ///< in the sheet's bytes; numbers are spelt plainly
  std::vector<std::size_t> counts;
};

/// Empty unless the lines make a grid of at least 2 x 2, of few different tokens. Short rows of
/// characters end in blanks.
std::optional<TokenGrid> token_grid_of(const Lines& lines, const Sheet& sheet,
                                       const Reading& reading);

}  // namespace mazemill
