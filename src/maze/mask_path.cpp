// Searches for an order in which marked tiles form a path.
#include "maze/mask_path.hpp"

#include <algorithm>
#include <bit>

#include "core/say.hpp"
#include "maze/flood.hpp"
#include "maze/plain_search.hpp"
#include "maze/raster.hpp"

namespace mazemill {
namespace {

// Backtracks over walks from the start, always trying the tightest spot first (Warnsdorff's rule).
class Tracer {
 public:
  /// `links` has, for each slot, a bit for each move that leads to another of the marked cells.
  Tracer(const Maze& maze, std::vector<std::uint8_t> links, const Query& query, std::uint64_t cells,
         bool are_one_way = false)
      : maze_(maze),
        links_(std::move(links)),
        cells_(cells),
        are_one_way_(are_one_way),
        is_walked_(maze.slots()),
        is_goal_(maze.slots()) {
    for (const Point goal : query.goals) is_goal_[maze.cell(goal)] = true;
    enter(maze.cell(query.start), Move::left);
  }

  std::optional<bool> covers_all() {
    for (std::uint64_t steps = 100 * cells_ + 100'000; steps > 0; --steps) {
      if (walk_.empty()) return false;
      Step& last = walk_.back();
      if (walk_.size() == cells_ && is_goal_[last.cell]) return true;
      if (last.untried == 0) {
        is_walked_[last.cell] = false;
        walk_.pop_back();
        continue;
      }
      Move tightest = first_of(last.untried);
      for (unsigned moves = last.untried & ~bit_of(tightest); moves != 0; moves &= moves - 1) {
        if (room_beyond(last.cell, first_of(moves)) < room_beyond(last.cell, tightest))
          tightest = first_of(moves);
      }
      last.untried &= ~bit_of(tightest);
      enter(maze_.neighbour(last.cell, tightest), tightest);
    }
    return std::nullopt;
  }

  /// Of the walk that covers all.
  std::vector<Move> path() const {
    std::vector<Move> moves(walk_.size() - 1);
    std::ranges::transform(walk_.begin() + 1, walk_.end(), moves.begin(), &Step::move_in);
    return moves;
  }

 private:
  struct Step {
    Cell cell;
    Move move_in;
    std::uint8_t untried;
  };

  static Move first_of(unsigned moves) { return static_cast<Move>(std::countr_zero(moves)); }

  unsigned free_moves(Cell cell) const {
    unsigned free = 0;
    for (unsigned moves = links_[cell]; moves != 0; moves &= moves - 1) {
      if (!is_walked_[maze_.neighbour(cell, first_of(moves))]) free |= bit_of(first_of(moves));
    }
    return free;
  }

  // A goal needs no way out, which is as good as having one more.
  int room_beyond(Cell cell, Move move) const {
    const Cell next = maze_.neighbour(cell, move);
    return std::popcount(free_moves(next)) + static_cast<int>(is_goal_[next]);
  }

  // A neighbour with one way left must be next, or it would become a dead end.
  void enter(Cell cell, Move move_in) {
    is_walked_[cell] = true;
    const unsigned free = free_moves(cell);
    unsigned forced = 0;
    for (unsigned moves = std::has_single_bit(free) || are_one_way_ ? 0 : free; moves != 0;
         moves &= moves - 1) {
      if (room_beyond(cell, first_of(moves)) <= 1) forced |= bit_of(first_of(moves));
    }
    const unsigned untried = forced == 0 ? free : std::has_single_bit(forced) ? forced : 0;
    walk_.push_back({cell, move_in, static_cast<std::uint8_t>(untried)});
  }

  const Maze& maze_;
  std::vector<std::uint8_t> links_;
  std::uint64_t cells_;
  bool are_one_way_;
  std::vector<bool> is_walked_;
  std::vector<bool> is_goal_;
  std::vector<Step> walk_;
};

// A path changes colour on a chessboard at every step, which fixes how many tiles it has of each.
bool has_balanced_colours(const Maze& marked, const Query& query) {
  const auto colour = [&](Point p) {
    return (p.x + p.y + query.start.x + query.start.y) % 2 == 0 ? 1 : -1;
  };
  std::int64_t surplus = 0;
  marked.for_each_cell(
      [&](Cell cell) { surplus += marked.is_open(cell) ? colour(marked.point(cell)) : 0; });
  return std::ranges::any_of(query.goals,
                             [&](Point goal) { return surplus == (1 + colour(goal)) / 2; });
}

constexpr std::string_view untraceable = "the path touches itself too often to be traced";

// What the marked cells cost if straight moves enter each but the start.
PathCost cost_of_marks(const Maze& maze, const Query& query, const BitGrid& marked) {
  PathCost cost;
  maze.for_each_cell([&](Cell cell) {
    const Point point = maze.point(cell);
    if (point != query.start && marked.test(raster_point(maze.kind(), point)))
      cost = {cost.value + maze.cost(cell), cost.length + 1};
  });
  return cost;
}

// Keeps the links that a cheapest path over all the marked cells could take. Its cost to go never
// rises, so it cannot pass over a marked cell whose own lies between.
std::vector<std::uint8_t> cheapest_links(const Maze& maze, const Query& query,
                                         const Movement& movement,
                                         std::vector<std::uint8_t> links) {
  const std::vector<double> to_go = costs_to(maze, query.goals, movement);
  const double tolerance = cost_tolerance(maze);
  std::vector<double> levels;
  maze.for_each_cell([&](Cell cell) {
    if (links[cell] != 0) levels.push_back(to_go[cell]);
  });
  std::ranges::sort(levels);
  maze.for_each_cell([&](Cell cell) {
    if (links[cell] == 0) return;
    const auto above = std::ranges::lower_bound(levels, to_go[cell] * (1 - tolerance));
    const double next_level = above == levels.begin() ? 0 : above[-1] * (1 - tolerance);
    links[cell] &= cheapest_moves(maze, cell, to_go, movement, tolerance);
    for (unsigned i = 0; i < movement.count(); ++i) {
      if (to_go[maze.neighbour(cell, static_cast<Move>(i))] < next_level) links[cell] &= ~(1U << i);
    }
  });
  return links;
}

// A diagonal of a wall maze marks no tile between its cells, so the walk is over the cells.
MaskCheck trace_with_diagonals(const Maze& maze, const Query& query, const Movement& movement,
                               const BitGrid& marked, std::uint64_t tiles) {
  const auto tile_of = [&](Cell cell) { return raster_point(maze.kind(), maze.point(cell)); };
  std::vector<std::uint8_t> links(maze.slots());
  std::uint64_t cells = 0;
  maze.for_each_cell([&](Cell cell) {
    if (!marked.test(tile_of(cell))) return;
    ++cells;
    for (unsigned i = 0; i < 8; ++i) {
      const auto move = static_cast<Move>(i);
      if (is_allowed(maze, cell, move, movement) &&
          marked.test(tile_of(maze.neighbour(cell, move))) &&
          (is_diagonal(move) || marked.test(tile_of(cell) + step_of(move))))
        links[cell] |= bit_of(move);
    }
  });
  const auto trace = [&](Tracer tracer) -> MaskCheck {
    const std::optional<bool> is_path = tracer.covers_all();
    if (!is_path) return {std::string(untraceable), true, cost_of_marks(maze, query, marked)};
    if (!*is_path) return {"the path is broken, branches or has stray tiles"};
    const PathCost cost = cost_of_path(maze, query.start, movement, tracer.path());
    const std::uint64_t between = maze.kind() == Kind::walls ? cost.length - cost.diagonals : 0;
    if (cells + between == tiles) return {.cost = cost, .path = tracer.path()};
    return {"the path has stray tiles, or touches itself", true, cost};
  };
  // Only there can a cheapest path go round a corner, so that its cells have several orders.
  if (maze.has_costs() || !movement.has_default_diagonals()) {
    MaskCheck cheapest =
        trace({maze, cheapest_links(maze, query, movement, links), query, cells, true});
    if (cheapest.fault.empty()) return cheapest;
  }
  return trace({maze, std::move(links), query, cells});
}

}  // namespace

MaskCheck check_mask(const Maze& maze, const Query& query, const Movement& movement,
                     std::span<const std::uint8_t> mask) {
  const Raster raster(maze, {});
  BitGrid bits(raster.size());
  std::uint64_t tiles = 0;
  for (std::size_t i = 0; i < mask.size(); ++i) {
    if (mask[i] == 0) continue;
    const Point tile{static_cast<int>(i % raster.size().width),
                     static_cast<int>(i / raster.size().width)};
    if (raster.at(tile) == Tile::wall) return {say("the tile {} is a wall", tile)};
    bits.set(tile);
    ++tiles;
  }
  Maze marked;
  marked.assign_tiles(bits);
  Query ends{raster_point(maze.kind(), query.start), {}};
  for (const Point goal : query.goals) {
    if (bits.test(raster_point(maze.kind(), goal)))
      ends.goals.push_back(raster_point(maze.kind(), goal));
  }
  if (!bits.test(ends.start)) return {"the start is not marked"};
  if (ends.goals.empty()) return {"the goal is not marked"};
  if (movement.has_diagonals()) return trace_with_diagonals(maze, query, movement, bits, tiles);

  Flood flood;
  if (!flood.over(marked).distance(ends)) return {"the path is broken"};
  flood.over(marked).farthest_from(marked.cell(ends.start));
  bool has_strays = false;
  marked.for_each_cell([&](Cell cell) { has_strays |= flood.is_unflooded(cell); });
  if (has_strays) return {"there are stray tiles away from the path"};

  std::vector<std::uint8_t> links(marked.slots());
  marked.for_each_cell([&](Cell cell) { links[cell] = marked.sides(cell); });
  Tracer tracer(marked, std::move(links), ends, tiles);
  const std::optional<bool> is_path =
      has_balanced_colours(marked, ends) ? tracer.covers_all() : false;
  if (!is_path) return {std::string(untraceable), true, cost_of_marks(maze, query, bits)};
  if (!*is_path) return {"the path branches or has stray tiles beside it"};
  const std::vector<Move> path =
      maze.kind() == Kind::walls ? *cell_path(tracer.path()) : tracer.path();
  return {.cost = cost_of_path(maze, query.start, movement, path), .path = path};
}

}  // namespace mazemill
