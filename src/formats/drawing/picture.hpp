// A picture in memory.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "mazemill/grid.hpp"

namespace mazemill {

struct Colour {
  std::uint8_t red;
  std::uint8_t green;
  std::uint8_t blue;
};

/// Pixels in reading order.
struct Picture {
  Size size;
  std::vector<Colour> pixels;

  /// Paints from one corner up to, but not including, the other.
  void fill(Point first, Point end, Colour colour);
  std::string as_png() const;
};

}  // namespace mazemill
