// What the rows of a typed maze are read as, once its captions are off.
#pragma once

#include "formats/read/text/sheet.hpp"

namespace mazemill {

/// Empty unless they draw walls in lines: dashes between posts, box drawing, or _ and |.
std::optional<MarkedMaze> read_if_line_art(Lines lines, const Ends& ends, const Alphabet& alphabet,
                                           const ReadContext& context);
/// A symbol for each tile, however the tiles were separated or wrapped.
SymbolGrid grid_of(const Lines& lines, Alphabet& alphabet, const ReadContext& context);

/// A row of symbols, with where it stands in the file.
struct TypedRow {
  std::string_view tiles;
  SymbolGrid::RowPlace place;
};

/// Takes away the blanks around a maze that are not part of it.
void trim_margins(std::vector<TypedRow>& rows, const Alphabet& alphabet,
                  const ReadContext& context);

}  // namespace mazemill
