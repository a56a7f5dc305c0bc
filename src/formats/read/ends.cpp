// The rules for ends that a file does not mark.
#include "formats/read/ends.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace mazemill {
namespace {

constexpr std::string_view start_symbols = "SAPsap^";
constexpr std::string_view goal_symbols = "EGFTBegftb";

struct Guess {
  Query query;
  std::string start;
  std::string goal;
  bool is_last_resort = false;
};

std::optional<Point> only_gap(const std::vector<Gap>& gaps, Move side) {
  if (std::ranges::count(gaps, side, &Gap::side) != 1) return std::nullopt;
  return std::ranges::find(gaps, side, &Gap::side)->cell;
}

Guess first_and_last_open(const Reading& reading, const Maze& maze) {
  Cell first = maze.cell({0, 0});
  Cell last = maze.cell(maze.size().last());
  while (first <= last && !maze.is_open(first)) ++first;
  if (first > last)
    reading.fail({}, "a maze here is all wall; in text, `wall` says which symbols are");
  while (!maze.is_open(last)) --last;
  return {
      {maze.point(first), {maze.point(last)}}, "the first open cell", "the last open cell", true};
}

Guess guess_ends(const Reading& reading, const Maze& maze, const std::vector<Gap>& gaps,
                 bool one_is_known, bool may_be_micromouse) {
  const auto top = only_gap(gaps, Move::up);
  const auto bottom = only_gap(gaps, Move::down);
  if (top && bottom) {
    return {{*top, {*bottom}}, "the gap in the top border", "the gap in the bottom border"};
  }
  if (gaps.size() == 2) {
    return {{gaps[0].cell, {gaps[1].cell}},
            "the first of the two gaps in the border",
            "the second of the two gaps in the border"};
  }
  if (may_be_micromouse && gaps.empty() && maze.kind() == Kind::walls &&
      maze.size() == Size{16, 16}) {
    return {{{0, 15}, {{7, 7}, {8, 7}, {7, 8}, {8, 8}}},
            "the bottom left cell, as in micromouse",
            "the four centre cells, as in micromouse"};
  }
  Guess guess = first_and_last_open(reading, maze);
  if (gaps.size() == 1 && one_is_known) {
    return {{gaps[0].cell, {gaps[0].cell}}, "the gap in the border", "the gap in the border"};
  }
  return guess;
}

// As a maze has that was scaled up.
bool has_two_wide_gaps(const BitGrid& open, const std::vector<Gap>& gaps) {
  const Point last = open.size().last();
  const std::array corners{Point{}, Point{last.x, 0}, Point{0, last.y}, last};
  if (gaps.size() <= 2 || std::ranges::any_of(corners, [&](Point at) { return open.test(at); }))
    return false;
  const auto begins_run = [&](const Gap& gap) {
    return !open.test(gap.cell + (gap.side == Move::left ? Point{0, -1} : Point{-1, 0}));
  };
  return std::ranges::count_if(gaps, begins_run) == 2;
}

}  // namespace

std::vector<Gap> open_border_tiles(const BitGrid& open) {
  std::vector<Gap> gaps;
  const int bottom = open.size().last().y;
  for_each_in_border(open.size(), [&](Point tile) {
    if (!open.test(tile)) return;
    gaps.push_back({tile, tile.y == 0 ? Move::up : tile.y == bottom ? Move::down : Move::left});
  });
  return gaps;
}

void Ends::mark_start(Point cell, Place place) {
  if (start_ && *start_ != cell && !reading_.options.start) {
    reading_.puzzle(place,
                    fmt::format("a second start at {},{}, after the one at {},{}", cell.x, cell.y,
                                start_->x, start_->y),
                    "remove one, or choose with `start` X,Y",
                    [&](ReadOptions& given) { given.start = start_; });
  }
  start_ = cell;
}

void Ends::mark_goal(Point cell, Place place, char symbol) {
  const auto are = [&](char one, char other) {
    return (symbol | 0x20) == one && (goal_symbol_ | 0x20) == other;
  };
  if (!begin_ && !reading_.admission.is_release_1 &&
      (are('b', 'e') || (are('e', 'b') && goals_.size() == 1))) {
    begin_ = {are('b', 'e') ? cell : goals_.front(), place};
    if (are('b', 'e')) return;
    goals_.clear();
  }
  if (!goals_.empty() && (symbol | 0x20) != (goal_symbol_ | 0x20))
    refuse_two_goals(goal_symbol_, symbol, place);
  goal_symbol_ = symbol;
  if (goals_.empty() || goals_.back() != cell) goals_.push_back(cell);
}

void Ends::refuse_two_goals(char one, char other, Place place) const {
  if (!reading_.options.goals.empty()) return;
  reading_.puzzle(place, fmt::format("both '{}' and '{}' could mark the goal", one, other),
                  "use one of them, or choose with `goal` X,Y",
                  [&](ReadOptions& given) { given.goals = goals_; });
}

bool Ends::is_mark(char symbol) {
  return start_symbols.find(symbol) != std::string_view::npos ||
         goal_symbols.find(symbol) != std::string_view::npos;
}

bool Ends::mark(char symbol, Point cell, Place place) {
  if (start_symbols.find(symbol) != std::string_view::npos) mark_start(cell, place);
  if (goal_symbols.find(symbol) != std::string_view::npos) mark_goal(cell, place, symbol);
  return is_mark(symbol);
}

MarkedMaze Ends::settle(Maze maze, const std::vector<Gap>& gaps) const {
  const ReadOptions& given = reading_.options;
  if (begin_ && start_) refuse_two_goals('B', 'E', begin_->second);
  std::optional<Point> start = begin_ && !start_ ? begin_->first : start_;
  if (given.start) start = reading_.given_cell(*given.start, maze.kind(), maze.size());
  std::vector<Point> goals = given.goals.empty() ? goals_ : std::vector<Point>();
  for (const Point goal : given.goals)
    goals.push_back(reading_.given_cell(goal, maze.kind(), maze.size()));
  if (start && !goals.empty()) return {std::move(maze), {*start, std::move(goals)}};

  // An end that is known and stands in the only gap leaves that gap no use as the other end.
  const bool uses_gap =
      gaps.size() == 1 && (gaps[0].cell == start || std::ranges::count(goals, gaps[0].cell) > 0);
  Guess guess =
      guess_ends(reading_, maze, gaps, (start || !goals.empty()) && !uses_gap, may_be_micromouse);
  if (guess.is_last_resort && !doubt.empty())
    reading_.warn("mazes whose ends are in doubt", {}, doubt);
  if (start == guess.query.goals.front() || std::ranges::count(goals, guess.query.start) > 0) {
    guess = {{guess.query.goals.front(), {guess.query.start}}, guess.goal, guess.start};
  }
  if (start) {
    reading_.assume(
        fmt::format("no goal is marked, so it is {} (or give `goal`{})", guess.goal, with_flags));
    guess.query.start = *start;
  } else if (!goals.empty()) {
    reading_.assume(fmt::format("no start is marked, so it is {} (or give `start`{})", guess.start,
                                with_flags));
    guess.query.goals = std::move(goals);
  } else {
    reading_.assume(
        fmt::format("no ends are marked, so the path runs from {} to {} (or give "
                    "`start` and `goal`{})",
                    guess.start, guess.goal, with_flags));
  }
  return {std::move(maze), std::move(guess.query)};
}

MarkedMaze Ends::settle_tiles(const BitGrid& open) const {
  Maze maze;
  maze.assign_tiles(open);
  if (knows_start() && knows_goal()) return settle(std::move(maze), {});
  const std::vector<Gap> gaps = open_border_tiles(open);
  MarkedMaze marked = settle(std::move(maze), gaps);
  const auto is_in_gap = [&](Point end) { return std::ranges::count(gaps, end, &Gap::cell) > 0; };
  if (!knows_start() && !knows_goal() && has_two_wide_gaps(open, gaps) &&
      !(is_in_gap(marked.query.start) && is_in_gap(marked.query.goals.front()))) {
    reading_.warn("mazes with wide gaps", {},
                  "its border has two gaps, but one of over a tile is not taken for an end; mark "
                  "the ends, or give `start` and `goal`");
  }
  return marked;
}

}  // namespace mazemill
