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

/// By `wall`, else by what the judge makes of the picture's lattice or pixels.
View view_with_dark_walls(Shades shades, const Reading& reading);

}  // namespace mazemill
