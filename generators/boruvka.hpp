// Boruvka's method (1926) for a minimum spanning tree: every region takes its lightest wall, the
// regions so joined become one, and the walls left go round again. It needs no sort, and reads its
// memory in order.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "mazemill/maze.hpp"

namespace mazemill::generators {

using Region = std::uint32_t;

/// Walls rank by weight, and then by their place in the list.
struct Wall {
  std::uint32_t weight_and_side;  ///< the lowest bit: below the cell, and not to its right
  Cell cell;
  Region a;
  Region b;
};

/// Gives each node in the range the label of its root, which is its own parent.
inline void take_labels_from_roots(const Region* parent, Region* label, std::size_t first,
                                   std::size_t end) {
  for (std::size_t at = first; at < end; ++at) {
    // Four steps nearly always reach the root, which makes the loop's test predictable.
    Region root = parent[parent[parent[parent[at]]]];
    while (parent[root] != root) root = parent[root];
    label[at] = label[root];
  }
}

/// Renames the walls' regions, and keeps in order those that still part two.
template <class Rename>
std::span<Wall> keep_parting(std::span<Wall> walls, Rename rename) {
  Wall* out = walls.data();
  for (Wall wall : walls) {
    wall.a = rename(wall.a);
    wall.b = rename(wall.b);
    *out = wall;
    out += static_cast<std::size_t>(wall.a != wall.b);
  }
  return {walls.data(), out};
}

class Boruvka {
 public:
  /// Joins connected regions into one, calling `take(wall)` once or twice for each wall of the
  /// tree. The last `waiting` regions have walls that are not listed, so they choose none, though
  /// others join them. They end numbered from 0, and the walls between them are returned.
  template <class Take>
  std::span<Wall> join(std::span<Wall> walls, Region regions, Region waiting, Take take) {
    if (parent_.size() < regions) {
      parent_.resize(regions);
      label_.resize(regions);
    }
    while (regions > std::max<Region>(waiting, 1)) {
      find_lightest(walls, regions, waiting);
      regions = join_once(walls, regions, waiting, take);
      walls = keep_parting(walls, [label = label_.data()](Region region) { return label[region]; });
    }
    return walls;
  }

 private:
  static constexpr std::uint64_t none = ~std::uint64_t{0};

  void find_lightest(std::span<const Wall> walls, Region regions, Region waiting) {
    lightest_.assign(regions, none);
    for (std::size_t i = 0; i < walls.size(); ++i) {
      const Wall wall = walls[i];
      const std::uint64_t rank = (std::uint64_t{wall.weight_and_side >> 1} << 32) | i;
      lightest_[wall.a] = std::min(lightest_[wall.a], rank);
      lightest_[wall.b] = std::min(lightest_[wall.b], rank);
    }
    std::fill(lightest_.end() - waiting, lightest_.end(), none);
  }

  // Numbers the joined regions in `label_`, in the order of their roots, and returns their count.
  template <class Take>
  Region join_once(std::span<const Wall> walls, Region regions, Region waiting, Take take) {
    const std::uint64_t* lightest = lightest_.data();
    Region* parent = parent_.data();
    Region* label = label_.data();
    Region joined = 0;
    Region region = 0;
    for (; region < regions - waiting; ++region) {
      const std::uint64_t rank = lightest[region];
      const Wall wall = walls[static_cast<std::uint32_t>(rank)];
      take(wall);
      // Of two regions that chose the same wall, the first is the root.
      const Region other = wall.a ^ wall.b ^ region;
      const auto is_root = static_cast<Region>(lightest[other] == rank) & Region{region < other};
      parent[region] = other ^ ((other ^ region) & (0 - is_root));
      label[region] = joined;
      joined += is_root;
    }
    for (; region < regions; ++region) {
      parent[region] = region;
      label[region] = joined++;
    }
    take_labels_from_roots(parent, label, 0, regions);
    return joined;
  }

  std::vector<std::uint64_t> lightest_;
  std::vector<Region> parent_;
  std::vector<Region> label_;
};

}  // namespace mazemill::generators
