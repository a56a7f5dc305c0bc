// Which cells are the start and the goals: by flag, else by mark, else by rule.
#pragma once

#include <algorithm>
#include <optional>
#include <string_view>
#include <vector>

#include "formats/read/reading.hpp"

namespace mazemill {

/// An opening in a maze's outer border.
struct Gap {
  Point cell;
  Move side;
};

/// Visits each cell at the edge of a grid once, in reading order.
template <class Visit>
void for_each_in_border(Size size, Visit visit) {
  const Point last = size.last();
  for (int y = 0; y <= last.y; ++y) {
    const int step = y == 0 || y == last.y ? 1 : std::max(last.x, 1);
    for (int x = 0; x <= last.x; x += step) visit(Point{x, y});
  }
}

/// In reading order. `Move::left` stands for either side.
std::vector<Gap> open_border_tiles(const BitGrid& open);

/// Gathers the marks in one maze as a reader meets them.
class Ends {
 public:
  explicit Ends(const Reading& reading) : reading_(reading) {}

  /// Fails at a second start, unless `start` makes that harmless.
  void mark_start(Point cell, Place place);
  /// Fails at a goal with another symbol than the first, unless `goal` makes that harmless.
  /// One B beside an E is the start, if nothing else is.
  void mark_goal(Point cell, Place place, char symbol = 'E');
  /// Marks the cell if the symbol, in either case, is one of S A P ^ or E G F T B.
  bool mark(char symbol, Point cell, Place place);
  static bool is_mark(char symbol);
  bool has_goal() const { return !goals_.empty(); }
  /// By mark or by flag.
  bool knows_start() const { return start_ || begin_ || reading_.options.start; }
  bool knows_goal() const { return has_goal() || !reading_.options.goals.empty(); }

  /// The gaps are in reading order.
  MarkedMaze settle(Maze maze, const std::vector<Gap>& gaps) const;
  MarkedMaze settle_tiles(const BitGrid& open) const;

  bool may_be_micromouse = true;
  std::string_view with_flags;  ///< what else has to be given with `start` or `goal`
  std::string_view doubt;       ///< a warning, for when there is only the last rule to go by

 private:
  void refuse_two_goals(char one, char other, Place place) const;

  const Reading& reading_;
  std::optional<Point> start_;
  std::optional<std::pair<Point, Place>> begin_;  // a B beside an E
  std::vector<Point> goals_;
  char goal_symbol_ = 0;
};

}  // namespace mazemill
