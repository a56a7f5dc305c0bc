// Marking a query on a trail, tracing the path back, and undoing a search.
#include "solvers/trail.hpp"

#include <algorithm>
#include <array>

namespace mazemill::solvers {

Cell Trail::begin(const Query& query) {
  ends_.assign(1, maze_->cell(query.start));
  for (const Point goal : query.goals) {
    ends_.push_back(maze_->cell(goal));
    bytes_[ends_.back()] = goal_bit | maze_->sides(ends_.back());
  }
  return ends_.front();
}

void Trail::trace(Cell goal, Answer& answer) const {
  std::array<std::ptrdiff_t, 4> step_back{};
  for (const Move move : straight_moves) {
    step_back[index_of(move)] = -static_cast<std::int32_t>(maze_->offset(move));
  }
  const std::uint8_t* start = &bytes_[ends_.front()];
  for (const std::uint8_t* at = &bytes_[goal]; at != start;) {
    const std::uint8_t move = *at;
    answer.path.push_back(static_cast<Move>(move));
    at += step_back[move];
  }
  std::ranges::reverse(answer.path);
  answer.status = Status::solved;
}

void Trail::restore(std::uint64_t changed) {
  // Copying a cell is a few hundred times cheaper than finding one.
  if (changed > bytes_.size() / 256) {
    copy(*maze_);
    return;
  }
  // Every changed cell is connected to an end through others.
  const auto clean = maze_->bytes();
  std::vector<Cell>& pending = ends_;
  for (const Cell end : pending) bytes_[end] = clean[end];
  while (!pending.empty()) {
    const Cell cell = pending.back();
    pending.pop_back();
    for (const Move side : straight_moves) {
      const Cell next = maze_->neighbour(cell, side);
      if (bytes_[next] == clean[next]) continue;
      bytes_[next] = clean[next];
      pending.push_back(next);
    }
  }
}

}  // namespace mazemill::solvers
