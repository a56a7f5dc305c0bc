// From the rows of a typed maze to a grid of symbols, however they were separated or wrapped.
#pragma once

#include "formats/read/text/sheet.hpp"

namespace mazemill {

/// The lines must not all be filler.
SymbolGrid grid_of(const Lines& lines, Alphabet& alphabet, const Reading& reading);

/// A row of symbols, with where it stands in the file.
struct TypedRow {
  std::string_view tiles;
  SymbolGrid::RowPlace place;
};

/// Takes away the blanks around a maze that are not part of it.
void trim_margins(std::vector<TypedRow>& rows, const Alphabet& alphabet, const Reading& reading);

}  // namespace mazemill
