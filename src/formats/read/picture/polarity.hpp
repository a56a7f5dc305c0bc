// Whether a picture's walls are its dark shades or its light ones.
#pragma once

#include "formats/read/picture/lattice.hpp"

namespace mazemill {

/// A picture whose walls are dark, as it is or as its negative, with the lattice that it shows.
struct View {
  Shades shades;
  std::optional<Tracing> tracing = {};
  bool is_fine = false;  ///< its walls and corridors are mostly one pixel wide
  int scale = 1;         ///< by which it has been scaled down
};

/// Unless the options settle it, by what the judge makes of its lattice or its pixels.
View view_with_dark_walls(Shades shades, const ReadContext& context);

}  // namespace mazemill
