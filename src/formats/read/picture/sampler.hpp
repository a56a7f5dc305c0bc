// What the pixels show at a lattice's cells, and on the lines between them.
#pragma once

#include "formats/read/picture/lattice.hpp"

namespace mazemill {

/// The last two both make a cell unclear. An unclear side is taken for a wall, and a hidden one is
/// not.
enum class Seen : std::uint8_t { blank, inked, unclear, hidden };

/// Which pixels to look at along one axis.
struct Windows {
  std::vector<Stretch> cores;       ///< the middle of each cell
  std::vector<Stretch> corridors;   ///< nearly all of it
  std::vector<Stretch> lines;       ///< with room for a line that is a little out of place
  std::vector<Stretch> bare_lines;  ///< with hardly any
  std::vector<double> widths;       ///< of each line

  Windows(const Axis& axis, int limit);
  /// The frame may be thicker or thinner than the walls.
  void fit_to(const Profile& profile);
};

class Sampler {
 public:
  /// Both must outlive it.
  Sampler(const Shades& shades, const Tracing& tracing);

  Seen cell(Point at, Kind kind) const;
  /// For a cell between walls. One that is only shaded, or crossed by a stroke, is not solid.
  bool is_empty_or_solid(Point at) const;
  /// The left or upper side of a cell, which may be one past the last.
  Seen side(Point at, Move which, const Ink::Table& amounts) const;

  Windows x;
  Windows y;

 private:
  struct Crossings;

  Crossings cross(Stretch across, Stretch along, bool is_upright, const Ink::Table& amounts,
                  double enough) const;
  Seen under_colour(Point at, Move which, const Crossings& met, int length) const;

  const Shades& shades_;
  const Ink& ink_;
  ShadeSet fills_;
  bool has_faint_walls_;  // a smoothed line of one pixel hardly shows beside a colour
};

}  // namespace mazemill
