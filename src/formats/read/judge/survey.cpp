// Counts a floor's tiles by the word, and walks its pieces.
#include "formats/read/judge/survey.hpp"

#include <bit>
#include <utility>

#include "maze/flood.hpp"

namespace mazemill {

FloorCounts::FloorCounts(const BitGrid& open)
    : size(open.size()), gaps(count_in_border(size, [&](Point at) { return open.test(at); })) {
  const auto with_next = [](std::span<const std::uint64_t> row, std::size_t i) {
    return row[i] & (row[i] >> 1 | (i + 1 < row.size() ? row[i + 1] << 63 : 0));
  };
  for (int y = 0; y < size.height; ++y) {
    const auto row = open.row(y);
    for (std::size_t i = 0; i < row.size(); ++i) {
      tiles += std::popcount(row[i]);
      links += std::popcount(with_next(row, i));
      if (y == 0) continue;
      links += std::popcount(row[i] & open.row(y - 1)[i]);
      squares += std::popcount(with_next(row, i) & with_next(open.row(y - 1), i));
    }
  }
}

double FloorCounts::inner_share() const {
  const Size inner{std::max(size.width - 2, 1), std::max(size.height - 2, 1)};
  return static_cast<double>(tiles - gaps) / static_cast<double>(inner.cells());
}

FloorWalk::FloorWalk(const BitGrid& open, const KnownEnds& known) {
  Maze maze;
  maze.assign_tiles(open);
  const std::optional<Query> query = inferred_query(maze, gaps_in_border(open), known);
  if (!query) return;
  joins_ends = known.all_of([&](Point end) { return maze.is_open(end); }) &&
               Flood().over(maze).distance(*query) > 0;

  // A cell's byte is cleared as it is met.
  const std::span<std::uint8_t> unmet = maze.bytes();
  std::vector<Cell> waiting;
  const auto meet = [&](Cell cell) {
    if (std::exchange(unmet[cell], 0) != 0) waiting.push_back(cell);
  };
  double all = 0;
  maze.for_each_cell([&](Cell first) {
    double piece = 0;
    for (meet(first); !waiting.empty(); ++piece) {
      const Cell cell = waiting.back();
      waiting.pop_back();
      for (const Move side : straight_moves) meet(maze.neighbour(cell, side));
    }
    all += piece;
    cohesion = std::max(cohesion, piece);
  });
  cohesion /= all;
}

}  // namespace mazemill
