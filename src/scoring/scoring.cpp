// The rules for valid, optimal and exact, and for how far a wrong answer got.
#include "scoring/scoring.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "core/say.hpp"
#include "maze/checker.hpp"
#include "maze/flood.hpp"
#include "maze/mask_path.hpp"
#include "maze/plain_search.hpp"
#include "maze/raster_walls.hpp"

namespace mazemill {
namespace {

// Labels repeat the maze, with one more code for the path.
struct Coding {
  std::string_view maze;  // for open, wall, start and goal
  std::uint8_t path;
};
constexpr Coding maze_hard_coding{"\2\1\3\4", 5};
constexpr Coding matrix_coding{{"\0\1\2\3", 4}, 4};

struct ReadLabels {
  std::vector<std::uint8_t> mask;
  std::uint64_t changes = 0;
  Diagnostic fault = {};
  bool has_path = false;
};

ReadLabels read_in_coding(TileBytes labels, const Raster& raster, Coding coding) {
  const std::string expected = raster.spell(coding.maze);
  ReadLabels read{std::vector<std::uint8_t>(labels.size())};
  for (std::size_t i = 0; i < labels.size(); ++i) {
    const bool is_path = labels[i] == coding.path && raster.tiles()[i] != Tile::wall;
    read.has_path |= is_path;
    read.mask[i] = static_cast<std::uint8_t>(is_path || raster.tiles()[i] >= Tile::start);
    if (is_path || labels[i] == static_cast<std::uint8_t>(expected[i]) || read.changes++ > 0)
      continue;
    read.fault = say("the tile {} is {}, but {} in the maze", point_at(i, raster.size()), labels[i],
                     int{expected[i]});
  }
  return read;
}

ReadLabels read_labels(TileBytes labels, const AnswerKey& key) {
  const Raster raster(key.maze, key.query);
  ReadLabels read = read_in_coding(labels, raster, maze_hard_coding);
  if (read.changes == 0) return read;
  ReadLabels other = read_in_coding(labels, raster, matrix_coding);
  return std::move(other.changes < read.changes ? other : read);
}

// Where the walk ends or first goes wrong, and how many of its moves lie behind it there.
std::pair<Cell, std::size_t> end_of_walk(const Walk& walk, const AnswerKey& key) {
  Cell at = key.maze.cell(key.query.start);
  std::size_t made = 0;
  if (walk.first.value_or(key.query.start) != key.query.start) return {at, made};
  for (const Move move : walk.moves) {
    if (!is_allowed(key.maze, at, move, key.movement)) break;
    at = key.maze.neighbour(at, move);
    ++made;
  }
  return {at, made};
}

// A mask has no order, so its walk goes on only while there is one way to. Otherwise marking every
// tile would get all the way.
Cell end_of_mask(std::vector<std::uint8_t> mask, const AnswerKey& key) {
  const Maze& maze = key.maze;
  const std::size_t width = raster_size(maze.kind(), maze.size()).width;
  const auto mark_of = [&](Cell cell) -> std::uint8_t& {
    const Point tile = raster_point(maze.kind(), maze.point(cell));
    return mask[tile.y * width + tile.x];
  };
  Cell at = maze.cell(key.query.start);
  while (std::exchange(mark_of(at), 0) != 0) {
    unsigned ways = 0;
    for (unsigned i = 0; i < key.movement.count() && (i != 4 || ways == 0); ++i) {
      const auto move = static_cast<Move>(i);
      if (is_allowed(maze, at, move, key.movement) && mark_of(maze.neighbour(at, move)) != 0)
        ways |= bit_of(move);
    }
    if (!std::has_single_bit(ways)) break;
    at = maze.neighbour(at, static_cast<Move>(std::countr_zero(ways)));
  }
  return at;
}

double progress_at(Cell end, const AnswerKey& key) {
  const Query rest{key.maze.point(end), key.query.goals};
  const PathCost whole = key.optimum.value_or(PathCost{});
  if (whole.value == 0 || rest.start == key.query.start) return 0;
  const bool counts_moves = !key.movement.has_diagonals() && !key.maze.has_costs();
  const double left = counts_moves ? static_cast<double>(*Flood().over(key.maze).distance(rest))
                                   : *plain_search(key.maze, rest, key.movement);
  const double one_move =
      key.maze.has_costs() ? whole.value / static_cast<double>(whole.length) : 1;
  return std::max(0.0, 1 - (left > 0 ? left : one_move) / whole.value);
}

}  // namespace

std::string_view name_of(Flaw flaw) {
  constexpr std::array<std::string_view, 11> names{"missing",
                                                   "answered more than once",
                                                   "malformed",
                                                   "no path is given, but there is one",
                                                   "the path does not begin at the start",
                                                   "the path jumps",
                                                   "a move hits a wall or is not allowed",
                                                   "the path ends on no goal",
                                                   "the marked tiles are not one path",
                                                   "the labels change the maze",
                                                   "bad query"};
  return names[static_cast<std::size_t>(flaw)];
}

Grading flawed(Flaw flaw, Diagnostic reason) {
  return {.flaw = flaw,
          .reason = reason.empty() ? Diagnostic(std::string(name_of(flaw))) : std::move(reason)};
}

Grading valid_path(PathCost cost, bool is_exact, const AnswerKey& key) {
  const double best = key.optimum.value_or(PathCost{}).value;
  Grading grade{
      .optimal = costs_agree(key.maze, cost.value, best), .exact = is_exact, .progress = 1};
  if (!grade.optimal) {
    grade.reason = fmt::format("not {}: it costs {:.9g} and the best {:.9g}",
                               key.maze.has_costs() ? "cheapest" : "shortest", cost.value, best);
  } else if (!is_exact) {
    grade.reason = "another path than the label";
  }
  return grade;
}

Grading grade_denial(const AnswerKey& key) {
  return key.optimum ? flawed(Flaw::denies_the_path)
                     : Grading{.optimal = true, .exact = true, .progress = 1};
}

Grading grade_walk(const Walk& walk, const AnswerKey& key) {
  if (walk.jump) return flawed(Flaw::jumps, say("the path jumps to {}", *walk.jump));
  if (walk.first.value_or(key.query.start) != key.query.start)
    return flawed(Flaw::starts_elsewhere);
  Verdict verdict = check_path(key.maze, key.query, key.movement, walk.moves);
  if (verdict.status != Status::solved) {
    const bool is_walked = end_of_walk(walk, key).second == walk.moves.size();
    return flawed(is_walked ? Flaw::ends_elsewhere : Flaw::hits_a_wall, std::move(verdict.fault));
  }
  if (key.label_moves) return valid_path(verdict.cost, walk.moves == *key.label_moves, key);

  // A walk with steps to and fro could cover the same tiles, but not in as few moves.
  Raster raster(key.maze, key.query);
  raster.draw_path(key.query.start, walk.moves);
  const auto tiles = static_cast<std::size_t>(std::ranges::count(key.label_mask, 1));
  const std::size_t passages =
      key.maze.kind() == Kind::walls ? verdict.cost.length - verdict.cost.diagonals : 0;
  const bool has_length = walk.moves.size() + passages + 1 == tiles;
  return valid_path(verdict.cost, has_length && raster.path_mask(verdict.goal) == key.label_mask,
                    key);
}

Grading grade_mask(TileBytes mask, const AnswerKey& key) {
  if (std::ranges::count(mask, 1) == 0) return grade_denial(key);
  const bool exact = std::ranges::equal(mask, key.label_mask);
  MaskCheck check = check_mask(key.maze, key.query, key.movement, mask);
  if (check.fault.empty() || (check.is_undecided && exact))
    return valid_path(check.cost, exact, key);
  return flawed(Flaw::is_no_single_path, std::move(check.fault));
}

Grading grade_labels(TileBytes labels, const AnswerKey& key) {
  ReadLabels read = read_labels(labels, key);
  if (read.changes == 0)
    return !key.optimum && !read.has_path ? grade_denial(key) : grade_mask(read.mask, key);
  // A mask of small whole numbers looks like labels, until it is held against the maze.
  std::ranges::transform(labels, read.mask.begin(), [](std::uint8_t code) { return code > 0; });
  Grading as_mask = grade_mask(read.mask, key);
  if (as_mask.valid() && std::ranges::count(labels, 0) > 0) return as_mask;
  return flawed(Flaw::changes_the_maze, std::move(read.fault));
}

double progress_of_walk(const Walk& walk, const AnswerKey& key) {
  return progress_at(end_of_walk(walk, key).first, key);
}

double progress_of_mask(std::vector<std::uint8_t> mask, const AnswerKey& key) {
  return progress_at(end_of_mask(std::move(mask), key), key);
}

double progress_of_labels(TileBytes labels, const AnswerKey& key) {
  return progress_of_mask(read_labels(labels, key).mask, key);
}

}  // namespace mazemill
