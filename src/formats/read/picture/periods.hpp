// The even spacings that a picture's edges keep to along one axis.
#pragma once

#include <vector>

#include "formats/read/picture/frame.hpp"

namespace mazemill {

/// Ink begins at `origin`, and again at every multiple of `pitch` from there. All are in pixels.
struct Period {
  double origin = 0;
  double pitch = 1;
  double wall = 0;  ///< how much later it ends, give or take whole pitches
  double used = 1;  ///< the share of those places at which there is an edge
};

/// The widest comes first.
std::vector<Period> periods_of(const Profile& profile);

}  // namespace mazemill
