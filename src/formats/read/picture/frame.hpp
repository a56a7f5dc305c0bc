// Where in a picture the maze stands, and where its walls begin and end along each axis.
#pragma once

#include <vector>

#include "formats/read/picture/geometry.hpp"
#include "formats/read/picture/ink.hpp"

namespace mazemill {

/// A box seen along one axis.
struct Profile {
  Stretch outer;
  Stretch inner;  ///< between the two lines that bound it
  /// How much ink begins, and how much ends, just before each pixel of `outer` and after the last.
  std::vector<double> rises;
  std::vector<double> falls;
};

struct Frame {
  Profile x;
  Profile y;
};

/// How many of the picture's four edges have nothing dark on them, or next to nothing.
int blank_edges(const Shades& shades);

/// The box that the picture's long straight lines span, which leaves out margins and captions. It
/// may be only a border, such as a plot's axes, so a box that stands clear inside it comes next.
/// Last is the box of the lines that make corners, for a page with rules or bars beside its maze.
std::vector<Frame> frames_of(const Shades& shades, const Ink& ink);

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
