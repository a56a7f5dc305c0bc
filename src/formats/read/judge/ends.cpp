// The rules for ends that a file does not mark.
#include "formats/read/judge/ends.hpp"

#include <utility>

#include "core/fraction.hpp"
#include "maze/checker.hpp"
#include "maze/flood.hpp"

namespace mazemill {
namespace {

struct Rule {
  Query query;
  std::string_view start;
  std::string_view goal;
  bool is_last_resort = false;
};

std::optional<Point> only_gap(const std::vector<Gap>& gaps, Move side) {
  if (std::ranges::count(gaps, side, &Gap::side) != 1) return std::nullopt;
  return std::ranges::find(gaps, side, &Gap::side)->cell;
}

std::optional<Rule> first_rule(const Maze& maze, const std::vector<Gap>& gaps,
                               const KnownEnds& known, bool may_be_micromouse) {
  const auto top = only_gap(gaps, Move::up);
  const auto bottom = only_gap(gaps, Move::down);
  if (top && bottom)
    return Rule{{*top, {*bottom}}, "the gap in the top border", "the gap in the bottom border"};
  if (gaps.size() == 2) {
    return Rule{{gaps[0].cell, {gaps[1].cell}},
                "the first of the two gaps in the border",
                "the second of the two gaps in the border"};
  }
  if (may_be_micromouse && gaps.empty() && maze.kind() == Kind::walls &&
      maze.size() == Size{16, 16}) {
    return Rule{{{0, 15}, {{7, 7}, {8, 7}, {7, 8}, {8, 8}}},
                "the bottom left cell, as in micromouse",
                "the four centre cells, as in micromouse"};
  }
  if (gaps.size() == 1 && !known.is_empty() &&
      known.all_of([&](Point end) { return end != gaps[0].cell; }))
    return Rule{{gaps[0].cell, {gaps[0].cell}}, "the gap in the border", "the gap in the border"};
  Cell first = maze.cell({0, 0});
  Cell last = maze.cell(maze.size().last());
  while (first <= last && !maze.is_open(first)) ++first;
  if (first > last) return std::nullopt;
  while (!maze.is_open(last)) --last;
  return Rule{
      {maze.point(first), {maze.point(last)}}, "the first open cell", "the last open cell", true};
}

// The rule's ends change places if it would put one on the end that is known.
std::optional<Rule> rule_for(const Maze& maze, const std::vector<Gap>& gaps, const KnownEnds& known,
                             bool may_be_micromouse) {
  std::optional<Rule> rule = first_rule(maze, gaps, known, may_be_micromouse);
  if (!rule) return rule;
  Query& query = rule->query;
  if (known.start == query.goals.front() || std::ranges::count(known.goals, query.start) > 0) {
    query = {query.goals.front(), {query.start}};
    std::swap(rule->start, rule->goal);
  }
  query = {known.start.value_or(query.start), known.goals.empty() ? query.goals : known.goals};
  return rule;
}

// The known ends under each order of the stated ones that puts those on floor.
std::vector<KnownEnds> fitting_orders(const Ends& ends, const KnownEnds& sure, const Maze& maze) {
  const KnownEnds needed{sure.start ? std::nullopt : ends.stated.start,
                         sure.goals.empty() ? ends.stated.goals : std::vector<Point>()};
  const KnownEnds path{{}, ends.stated_path};
  const auto fits = [&](const KnownEnds& order) {
    return order.all_of([&](Point at) { return maze.is_open(at); });
  };
  const bool as_stated = fits(needed);
  const bool transposed =
      fits(needed.transposed()) && !needed.all_of([](Point end) { return end.x == end.y; });
  // Where the ends fit either way, a path that fits only one way tells.
  const bool path_tells = as_stated && transposed && fits(path) != fits(path.transposed());
  std::vector<KnownEnds> orders;
  if (path_tells ? fits(path) : as_stated) orders.push_back(sure.or_else(needed));
  if (path_tells ? !fits(path) : transposed) orders.push_back(sure.or_else(needed.transposed()));
  return orders;
}

Diagnostic options_for(const KnownEnds& ends) {
  std::vector<Diagnostic> options;
  if (ends.start) options.emplace_back(NamedOption{"start", *ends.start});
  for (const Point goal : ends.goals) options.emplace_back(NamedOption{"goal", goal});
  return joined(options, " ");
}

KnownEnds ends_beyond_doubt(const Ends& ends, const Maze& maze, const ReadContext& context) {
  const auto cell_of = [&](Point end) { return context.given_cell(end, maze.kind(), maze.size()); };
  KnownEnds sure = given_ends(context).moved(cell_of).or_else(ends.marked);
  if (sure.is_whole() || ends.stated.is_empty()) return sure;
  const std::vector<KnownEnds> orders = fitting_orders(ends, sure, maze);
  if (orders.empty()) {
    context.fail(
        "the ends that it states are not on floor, whether they are x,y or row, column "
        "from 0; give `start` and `goal`");
  }
  if (orders.size() > 1) {
    context.fail(
        "the ends that it states fit in either order; if they are x,y, give {}, "
        "and if they are row, column, give {}",
        options_for(orders[0]), options_for(orders[1]));
  }
  return orders.front();
}

}  // namespace

KnownEnds KnownEnds::moved(const std::function<Point(Point)>& change) const {
  KnownEnds ends{start ? std::optional(change(*start)) : start, goals};
  std::ranges::transform(goals, ends.goals.begin(), change);
  return ends;
}

KnownEnds KnownEnds::or_else(const KnownEnds& others) const {
  return {start ? start : others.start, goals.empty() ? others.goals : goals};
}

bool KnownEnds::all_of(const std::function<bool(Point)>& test) const {
  return (!start || test(*start)) && std::ranges::all_of(goals, test);
}

void Ends::mark_start(Point cell, Place place, const ReadContext& context) {
  if (marked.start && *marked.start != cell && !context.options.start) {
    context.fail(place,
                 "a second start at {}, after the one at {}; remove one, or choose with "
                 "`start`",
                 cell, *marked.start);
  }
  marked.start = cell;
}

std::vector<Gap> gaps_in_border(const BitGrid& open) {
  const Size size = open.size();
  std::vector<Gap> gaps;
  for_each_in_border(size, [&](Point at) {
    const Move side = at.y == 0 ? Move::up : at.y == size.last().y ? Move::down : Move::left;
    if (open.test(at)) gaps.push_back({at, side});
  });
  if (gaps.size() <= 2 || has_open_corner(open)) return gaps;
  std::vector<std::size_t> widths;
  for (const auto [first, side] : gaps) {
    const Point step = side == Move::left ? Point{0, 1} : Point{1, 0};
    if (open.test(first + Point{-step.x, -step.y})) continue;
    widths.push_back(0);
    for (Point at = first; open.test(at); at = at + step) ++widths.back();
  }
  // Two doors of a maze that is scaled up are each at most a third of its side.
  constexpr Fraction widest_doors{2, 3};
  const bool is_scaled = widths.size() == 2 && widths[0] == widths[1] &&
                         Fraction(gaps.size(), std::min(size.width, size.height)) <= widest_doors;
  if (is_scaled || (widths.size() == 2 && is_frame(gaps.size(), size)))
    return {gaps.front(), gaps.back()};
  return gaps;
}

std::optional<Query> inferred_query(const Maze& maze, const std::vector<Gap>& gaps,
                                    const KnownEnds& known) {
  const std::optional<Rule> rule = rule_for(maze, gaps, known, false);
  return rule ? std::optional(rule->query) : std::nullopt;
}

MarkedMaze settle(Maze maze, const std::vector<Gap>& gaps, const Ends& ends,
                  const ReadContext& context) {
  if (!context.options.queries.empty()) {
    Query query = inferred_query(maze, gaps, ends.marked).value_or(Query{{}, {{}}});
    return {.maze = std::move(maze), .query = std::move(query), .has_other_queries = true};
  }
  KnownEnds known = ends_beyond_doubt(ends, maze, context);
  if (known.is_whole()) return {std::move(maze), {*known.start, std::move(known.goals)}};
  std::optional<Rule> rule = rule_for(maze, gaps, known, ends.may_be_micromouse);
  if (!rule) context.fail("a maze here is all wall; `wall` says which symbols are");
  if ((rule->is_last_resort || ends.doubts_every_rule) && !ends.doubt.empty())
    context.fail("{}", ends.doubt);
  const Point start = rule->query.start;
  const bool has_one_cell =
      maze.size().cells() == 1 || (maze.size() == Size{3, 3} && known.start == Point{1, 1});
  if (std::ranges::count(rule->query.goals, start) > 0 && !has_one_cell) {
    context.fail(
        "a maze here would have both its ends at {}, so it has been misread; give "
        "`wall`, or `start` and `goal`",
        start);
  }
  if (known.start) {
    context.assume("no goal is marked, so it is {} (or give `goal`)", rule->goal);
  } else if (!known.goals.empty()) {
    context.assume("no start is marked, so it is {} (or give `start`)", rule->start);
  } else {
    context.assume(
        "no ends are marked, so the path runs from {} to {} (or give `start` and `goal`)",
        rule->start, rule->goal);
  }
  return {std::move(maze), std::move(rule->query)};
}

MarkedMaze settle_tiles(const BitGrid& open, const Ends& ends, const ReadContext& context) {
  Maze maze;
  maze.assign_tiles(open);
  if (ends.marked.is_whole()) return settle(std::move(maze), {}, ends, context);
  return settle(std::move(maze), gaps_in_border(open), ends, context);
}

std::optional<std::uint64_t> shortest_length(const MarkedMaze& marked) {
  if (!query_fault(marked.maze, marked.query).empty()) return std::nullopt;
  return Flood().over(marked.maze).distance(marked.query);
}

bool give_same_answer(const MarkedMaze& one, const MarkedMaze& other) {
  if (one.has_other_queries) return one.maze == other.maze;
  return one.maze.size() == other.maze.size() && one.query == other.query &&
         shortest_length(one) == shortest_length(other);
}

bool KnownEnds::are_on(const BitGrid& floor) const {
  return all_of([&](Point end) { return floor.size().contains(end) && floor.test(end); });
}

}  // namespace mazemill
