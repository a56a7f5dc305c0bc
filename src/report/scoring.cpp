// The rules for valid, optimal and exact, and for how far a wrong answer got.
#include "report/scoring.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <utility>

#include "core/say.hpp"
#include "maze/checker.hpp"
#include "maze/mask_path.hpp"
#include "maze/plain_search.hpp"
#include "maze/raster.hpp"
#include "maze/sweep.hpp"

namespace mazemill {
namespace {

Grading wrong(Diagnostic reason) { return {.reason = std::move(reason)}; }

Grading valid_path(PathCost cost, bool exact, const AnswerKey& key) {
  Grading grade{true, cost == key.optimum, exact};
  if (!grade.optimal) {
    grade.reason = fmt::format("not shortest: it costs {:.9g} and the best {:.9g}", cost.value(),
                               key.optimum.value_or(PathCost{}).value());
  } else if (!exact) {
    grade.reason = "another path than the label";
  }
  return grade;
}

Grading no_path(const AnswerKey& key) {
  return key.optimum ? wrong("no path is given, but there is one") : Grading{true, true, true};
}

Grading grade_moves(const GivenAnswer& answer, const AnswerKey& key) {
  const bool starts_on_goal = key.optimum == PathCost{};
  const bool is_empty = answer.moves.empty() && !answer.first_cell;
  if (answer.says_unreachable || (is_empty && !starts_on_goal)) return no_path(key);
  if (answer.first_cell.value_or(key.query.start) != key.query.start)
    return wrong("the path does not begin at the start");
  const Verdict verdict = check_path(key.maze, key.query, key.moves, answer.moves);
  if (verdict.status != Status::solved) return wrong(verdict.fault);
  if (key.label_moves)
    return valid_path(verdict.cost, std::ranges::equal(answer.moves, *key.label_moves), key);

  // A walk with steps to and fro could cover the same tiles, but not in as few moves.
  Raster raster(key.maze, key.query);
  raster.draw_path(key.query.start, answer.moves);
  const auto tiles = static_cast<std::size_t>(std::ranges::count(key.label_mask, 1));
  const bool has_length =
      answer.moves.size() + (key.maze.kind() == Kind::walls ? verdict.cost.straight : 0) + 1 ==
      tiles;
  return valid_path(verdict.cost, has_length && raster.path_mask(verdict.goal) == key.label_mask,
                    key);
}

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

ReadLabels read_in_coding(std::span<const std::uint8_t> labels, const Raster& raster,
                          Coding coding) {
  const std::string expected = raster.spell(coding.maze);
  ReadLabels read{std::vector<std::uint8_t>(labels.size())};
  for (std::size_t i = 0; i < labels.size(); ++i) {
    const bool is_path = labels[i] == coding.path && raster.tiles()[i] != Tile::wall;
    read.has_path |= is_path;
    read.mask[i] = static_cast<std::uint8_t>(is_path || raster.tiles()[i] >= Tile::start);
    if (is_path || labels[i] == static_cast<std::uint8_t>(expected[i]) || read.changes++ > 0)
      continue;
    const auto width = static_cast<std::size_t>(raster.size().width);
    const Point tile{static_cast<int>(i % width), static_cast<int>(i / width)};
    read.fault = say("the tile {} is {}, but {} in the maze", tile, labels[i], int{expected[i]});
  }
  return read;
}

ReadLabels read_labels(std::span<const std::uint8_t> labels, const AnswerKey& key) {
  const Raster raster(key.maze, key.query);
  ReadLabels read = read_in_coding(labels, raster, maze_hard_coding);
  if (read.changes == 0) return read;
  ReadLabels other = read_in_coding(labels, raster, matrix_coding);
  return std::move(other.changes < read.changes ? other : read);
}

Grading grade_mask(std::span<const std::uint8_t> mask, const AnswerKey& key) {
  if (std::ranges::count(mask, 1) == 0) return no_path(key);
  const bool exact = std::ranges::equal(mask, key.label_mask);
  MaskCheck check = check_mask(key.maze, key.query, key.moves, mask);
  if (!check.fault.empty() && !(check.is_undecided && exact)) return wrong(std::move(check.fault));
  return valid_path(check.cost, exact, key);
}

Grading grade_labels(std::span<const std::uint8_t> labels, const AnswerKey& key) {
  ReadLabels read = read_labels(labels, key);
  if (read.changes > 0) {
    // A mask of small whole numbers looks like labels, until it is held against the maze.
    std::ranges::transform(labels, read.mask.begin(), [](std::uint8_t code) { return code > 0; });
    const Grading as_mask = grade_mask(read.mask, key);
    return as_mask.valid && std::ranges::count(labels, 0) > 0 ? as_mask
                                                              : wrong(std::move(read.fault));
  }
  return !key.optimum && !read.has_path ? no_path(key) : grade_mask(read.mask, key);
}

Cell end_of_moves(const GivenAnswer& answer, const AnswerKey& key) {
  Cell at = key.maze.cell(key.query.start);
  if (answer.first_cell.value_or(key.query.start) != key.query.start) return at;
  for (const Move move : answer.moves) {
    if (index_of(move) >= static_cast<unsigned>(key.moves) || !is_allowed(key.maze, at, move))
      break;
    at = key.maze.neighbour(at, move);
  }
  return at;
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
    for (unsigned i = 0; i < static_cast<unsigned>(key.moves) && (i != 4 || ways == 0); ++i) {
      const auto move = static_cast<Move>(i);
      if (is_allowed(maze, at, move) && mark_of(maze.neighbour(at, move)) != 0)
        ways |= bit_of(move);
    }
    if (!std::has_single_bit(ways)) break;
    at = maze.neighbour(at, static_cast<Move>(std::countr_zero(ways)));
  }
  return at;
}

}  // namespace

double progress(const GivenAnswer& answer, const AnswerKey& key) {
  if (key.optimum.value_or(PathCost{}) == PathCost{}) return 0;
  const Cell end =
      answer.tiles.empty()
          ? end_of_moves(answer, key)
          : end_of_mask(answer.are_labels ? read_labels(answer.tiles, key).mask : answer.tiles,
                        key);
  const Query rest{key.maze.point(end), key.query.goals};
  if (rest.start == key.query.start) return 0;
  const double left = key.moves == Moves::four
                          ? static_cast<double>(*Sweep().over(key.maze).distance(rest))
                          : plain_search(key.maze, rest, key.moves)->value();
  return std::max(0.0, 1 - left / key.optimum->value());
}

Grading grade(const GivenAnswer& answer, const AnswerKey& key) {
  if (!answer.fault.empty()) return wrong(answer.fault);
  if (answer.tiles.empty()) return grade_moves(answer, key);
  return answer.are_labels ? grade_labels(answer.tiles, key) : grade_mask(answer.tiles, key);
}

}  // namespace mazemill
