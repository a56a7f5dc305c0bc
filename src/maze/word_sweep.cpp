// Spreads from a cell by shifting rows of bits.
#include "maze/word_sweep.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace mazemill {

WordSweep& WordSweep::over(const Maze& maze) {
  maze_ = &maze;
  maze.extract(Maze::open_bit, open_);
  return *this;
}

Sweep::Farthest WordSweep::farthest_from(Cell start) const {
  using Rows = std::array<std::uint64_t, most_rows + 2>;  // with an empty row above and below
  Rows unswept{};
  std::array<Rows, 2> levels{};
  std::ranges::copy(open_.words(), &unswept[1]);
  const Point from = maze_->point(start);
  levels[0][from.y + 1] = std::uint64_t{1} << from.x;
  unswept[from.y + 1] ^= levels[0][from.y + 1];

  const int height = maze_->height();
  for (std::uint64_t distance = 0;; ++distance) {
    const Rows& level = levels[distance % 2];
    Rows& next = levels[1 - distance % 2];
    std::uint64_t any = 0;
    for (int y = 1; y <= height; ++y) {
      next[y] = ((level[y] << 1) | (level[y] >> 1) | level[y - 1] | level[y + 1]) & unswept[y];
      unswept[y] ^= next[y];
      any |= next[y];
    }
    if (any != 0) continue;
    const auto* row = std::ranges::find_if(level, [](std::uint64_t bits) { return bits != 0; });
    return {maze_->cell({std::countr_zero(*row), static_cast<int>(row - level.data()) - 1}),
            distance};
  }
}

}  // namespace mazemill
