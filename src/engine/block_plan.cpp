// Finds any block from its number or from a maze, without walking those before it.
#include "engine/block_plan.hpp"

#include <algorithm>

namespace mazemill {
namespace {

std::size_t group_at(const std::vector<std::uint64_t>& firsts, std::uint64_t position) {
  return std::ranges::upper_bound(firsts, position) - firsts.begin() - 1;
}

}  // namespace

double work_of(Size size, std::uint64_t mazes) {
  constexpr std::uint64_t cost_of_a_row_in_cells = 32;
  return static_cast<double>(mazes) * static_cast<double>(size.cells() + cost_of_a_row_in_cells);
}

std::uint64_t Group::mazes_per_block() const {
  return std::min((block_cells + size.cells() - 1) / size.cells(), most_block_mazes);
}

BlockRange BlockRange::within(Range range) const {
  const std::uint64_t from = std::clamp(range.first, first, end());
  return {number, group, from, first_in_group + from - first,
          std::clamp(range.end(), from, end()) - from};
}

BlockPlan::BlockPlan(std::vector<Group> groups) : groups_(std::move(groups)) {
  for (const Group& group : groups_) {
    first_mazes_.push_back(mazes() + group.count);
    first_blocks_.push_back(blocks() + group.blocks());
    work_before_.push_back(work_before_.back() + work_of(group.size, group.count));
  }
}

BlockRange BlockPlan::block(std::uint64_t number) const {
  const std::size_t group = group_at(first_blocks_, number);
  const std::uint64_t full = groups_[group].mazes_per_block();
  const std::uint64_t first = (number - first_blocks_[group]) * full;
  return {number, group, first_mazes_[group] + first, first,
          std::min(full, groups_[group].count - first)};
}

BlockRange BlockPlan::block_holding(std::uint64_t maze) const {
  const std::size_t group = group_at(first_mazes_, maze);
  return block(first_blocks_[group] +
               (maze - first_mazes_[group]) / groups_[group].mazes_per_block());
}

double BlockPlan::work_before(std::uint64_t maze) const {
  if (maze >= mazes()) return work_before_.back();
  const std::size_t group = group_at(first_mazes_, maze);
  return work_before_[group] + work_of(groups_[group].size, maze - first_mazes_[group]);
}

double BlockPlan::share_through(const BlockRange& block, Range range) const {
  const double skipped = work_before(range.first);
  return (work_before(block.end()) - skipped) / std::max(work_before(range.end()) - skipped, 1.0);
}

}  // namespace mazemill
