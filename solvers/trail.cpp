// Marking a query on a trail, tracing the path back, and undoing a search.
#include "solvers/trail.hpp"

#include <algorithm>
#include <array>

namespace mazemill::solvers {

std::span<const Cell> Trail::note_ends(const Query& query) {
  ends_.resize(1 + query.goals.size());
  ends_[0] = maze_->cell(query.start);
  std::ranges::transform(query.goals, ends_.begin() + 1,
                         [&](Point goal) { return maze_->cell(goal); });
  return ends_;
}

Cell Trail::begin(const Query& query) {
  for (const Cell goal : note_ends(query).subspan(1)) bytes_[goal] = goal_bit | maze_->sides(goal);
  return ends_.front();
}

void Trail::trace(Cell goal, Answer& answer) const {
  const std::array step_back = steps_back();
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
  constexpr std::size_t copies_for_one_found = 256;
  if (changed > bytes_.size() / copies_for_one_found) {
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
