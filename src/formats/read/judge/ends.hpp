// Which cells are the start and the goals: by option, else by mark, else by statement, else by
// rule.
#pragma once

#include "formats/read/context.hpp"
#include "formats/read/judge/frame.hpp"

namespace mazemill {

/// A query of which either end may be missing.
struct KnownEnds {
  std::optional<Point> start = {};
  std::vector<Point> goals = {};

  bool is_empty() const { return !start && goals.empty(); }
  bool is_whole() const { return start && !goals.empty(); }
  /// For arrays that we wrote, in which a start is drawn over a goal in its place.
  void find_goal_under_start() {
    if (start && goals.empty()) goals = {*start};
  }
  KnownEnds moved(const std::function<Point(Point)>& change) const;
  KnownEnds transposed() const {
    return moved([](Point end) { return Point{end.y, end.x}; });
  }
  /// With those of `others` where it has none.
  KnownEnds or_else(const KnownEnds& others) const;
  bool all_of(const std::function<bool(Point)>& test) const;
  bool are_on(const BitGrid& floor) const;
};

inline KnownEnds given_ends(const ReadContext& context) {
  return {context.options.start, context.options.goals};
}

/// What a file shows of one maze's ends.
struct Ends {
  KnownEnds marked = {};
  KnownEnds stated = {};                ///< as pairs of numbers, which may be x,y or row, column
  std::vector<Point> stated_path = {};  ///< in the same order, which it may show
  bool may_be_micromouse = true;
  Diagnostic doubt = {};  ///< why the last rule for unmarked ends must not be used, if it must not
  bool doubts_every_rule = false;

  bool is_silent() const { return marked.is_empty() && stated.is_empty() && doubt.empty(); }
  /// Fails at a second start, unless `start` makes that harmless.
  void mark_start(Point cell, Place place, const ReadContext& context);
};

/// The open tiles at the edge, in reading order, but only the outermost two if they make two wide
/// gaps in a frame. `Move::left` stands for either side.
std::vector<Gap> gaps_in_border(const BitGrid& open);

/// By the rules for unmarked ends, and in silence. Empty if no cell is open.
std::optional<Query> inferred_query(const Maze& maze, const std::vector<Gap>& gaps,
                                    const KnownEnds& known);

/// Says what it infers, and fails where the ends are in doubt. The gaps are in reading order.
MarkedMaze settle(Maze maze, const std::vector<Gap>& gaps, const Ends& ends,
                  const ReadContext& context);
MarkedMaze settle_tiles(const BitGrid& open, const Ends& ends, const ReadContext& context);

std::optional<std::uint64_t> shortest_length(const MarkedMaze& marked);
/// Whether two readings of one maze have the same ends, and equally long shortest paths. With
/// `queries`, whose paths may lead anywhere, they must be the same maze.
bool give_same_answer(const MarkedMaze& one, const MarkedMaze& other);

}  // namespace mazemill
