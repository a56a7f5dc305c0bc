// How generated mazes fall into blocks: the unit of work, storage, checksums, shards and commits.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "mazemill/options.hpp"

namespace mazemill {

/// A block has about this many cells, so that no solver meets one maze's pattern twice running.
inline constexpr std::uint64_t block_cells = 65536;
inline constexpr std::uint64_t most_block_mazes = 4096;
inline constexpr std::size_t most_block_queries = 32;  ///< on one map
inline constexpr std::uint64_t most_mazes = 1'000'000'000'000;

/// Roughly, in cells.
double work_of(Size size, std::uint64_t mazes);

struct Group {
  std::string generator;
  Kind kind = Kind::walls;
  Size size;
  std::uint64_t count = 0;
  CostKind costs = CostKind::none;  ///< or whole

  std::uint64_t mazes_per_block() const;
  std::uint64_t blocks() const { return (count + mazes_per_block() - 1) / mazes_per_block(); }
};

/// Consecutive mazes of one group.
struct BlockRange {
  std::uint64_t number = 0;
  std::size_t group = 0;
  std::uint64_t first = 0;  ///< counting through the groups
  std::uint64_t first_in_group = 0;
  std::uint64_t count = 0;

  std::uint64_t end() const { return first + count; }
  /// Those that lie in the range, which may be none.
  BlockRange within(Range range) const;
};

class BlockPlan {
 public:
  BlockPlan() = default;
  explicit BlockPlan(std::vector<Group> groups);

  const std::vector<Group>& groups() const { return groups_; }
  bool has_costs() const { return std::ranges::count(groups_, CostKind::whole, &Group::costs) > 0; }
  std::uint64_t mazes() const { return first_mazes_.back(); }
  std::uint64_t blocks() const { return first_blocks_.back(); }
  std::uint64_t first_block_of(std::size_t group) const { return first_blocks_[group]; }
  BlockRange block(std::uint64_t number) const;
  BlockRange block_holding(std::uint64_t maze) const;
  /// The share of a range's work that is done once this block is.
  double share_through(const BlockRange& block, Range range) const;

 private:
  double work_before(std::uint64_t maze) const;

  std::vector<Group> groups_;
  std::vector<std::uint64_t> first_mazes_{0};
  std::vector<std::uint64_t> first_blocks_{0};
  std::vector<double> work_before_{0};
};

}  // namespace mazemill
