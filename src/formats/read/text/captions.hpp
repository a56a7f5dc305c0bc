// The lines above and below a typed maze: titles, sizes and ends.
#pragma once

#include "formats/read/text/sheet.hpp"

namespace mazemill {

/// What such lines say of their maze.
struct Captions {
  std::size_t titles = 0;
  Place first_title = {};
  std::vector<int> size = {};  ///< one number or two
  Place size_place = {};
  bool has_width_first = false;  ///< and otherwise the two are in either order
  Ends ends = {};

  /// Fails unless the maze is as large as they say.
  void check_size(Size found, const Reading& reading) const;
};

/// Takes them off a paragraph, which is left empty if it has no maze.
void take_captions(Lines& paragraph, Captions& captions, const Alphabet& alphabet,
                   const Reading& reading);

/// How many of the lines are titles or prose, wherever they stand.
std::size_t count_titles(const Lines& lines, const Alphabet& alphabet, const Reading& reading);

/// If the paragraph gives nothing but ends, adds those to the captions of the maze above it.
bool take_ends_below(Lines paragraph, Captions& captions, const Alphabet& alphabet,
                     const Reading& reading);

}  // namespace mazemill
