// Kruskal's maze: the minimum spanning tree under random weights. With distinct weights that tree
// is unique, and Boruvka's method finds it without a sort and with memory read in order: every
// region opens its lightest wall, the regions so joined become one, and the walls left go round
// again. Each round leaves under a third of the regions.
#include <algorithm>
#include <cstdint>

#include "generators/table.hpp"

namespace mazemill::generators {
namespace {

using Region = std::uint32_t;

// A random weight above the wall's place, so that no two are equal. The place is twice its cell,
// plus one if it is below that cell rather than to its right.
using Key = std::uint64_t;
constexpr int place_bits = 33;
constexpr Key place_mask = (Key{1} << place_bits) - 1;

struct Wall {
  Key key;
  Region a;
  Region b;
};

class Kruskal final : public Generator {
 public:
  void generate(Maze& maze, Rng& rng) override {
    std::size_t walls = weigh_walls(maze, rng);
    for (auto regions = static_cast<Region>(maze.size().cells()); regions > 1;) {
      find_lightest(walls, regions);
      regions = join_regions(maze, regions);
      walls = drop_inner_walls(walls);
    }
  }

 private:
  // One draw for each cell: its high 31 bits weigh the right wall, its low 31 the one below.
  std::size_t weigh_walls(const Maze& maze, Rng& stream) {
    walls_.resize(2 * maze.size().cells());
    Rng rng = stream;
    const auto [width, height] = maze.size();
    Wall* out = walls_.data();
    Region region = 0;
    for (int y = 0; y < height; ++y) {
      Key place = Key{2} * maze.cell({0, y});
      for (int x = 0; x < width; ++x, ++region, place += 2) {
        const std::uint64_t draw = rng.next();
        if (x + 1 < width) *out++ = {(draw & ~place_mask) | place, region, region + 1};
        if (y + 1 < height) *out++ = {(draw << place_bits) | (place + 1), region, region + width};
      }
    }
    stream = rng;
    return out - walls_.data();
  }

  // Ranks a wall by its weight above its position in the list, which is in order of place.
  void find_lightest(std::size_t walls, Region regions) {
    lightest_.assign(regions, ~Key{0});
    for (std::size_t i = 0; i < walls; ++i) {
      const Wall wall = walls_[i];
      const Key rank = (wall.key & ~place_mask) | i;
      lightest_[wall.a] = std::min(lightest_[wall.a], rank);
      lightest_[wall.b] = std::min(lightest_[wall.b], rank);
    }
  }

  // Opens the chosen walls, numbers the joined regions in `label_` and returns their count.
  Region join_regions(Maze& maze, Region regions) {
    parent_.resize(regions);
    label_.resize(regions);
    Region joined = 0;
    for (Region region = 0; region < regions; ++region) {
      const Key rank = lightest_[region];
      const Wall wall = walls_[rank & place_mask];
      const Key place = wall.key & place_mask;
      maze.carve(place / 2, static_cast<Move>(index_of(Move::right) + place % 2));
      // In each new region exactly two old ones chose the same wall. The first is its root.
      const Region other = wall.a ^ wall.b ^ region;
      const auto is_root = static_cast<Region>(lightest_[other] == rank) & Region{region < other};
      parent_[region] = other ^ ((other ^ region) & (0 - is_root));
      label_[region] = joined;
      joined += is_root;
    }
    for (Region region = 0; region < regions; ++region) {
      // Four steps nearly always reach the root, which makes the loop's test predictable.
      Region root = parent_[parent_[parent_[parent_[region]]]];
      while (parent_[root] != root) root = parent_[root];
      parent_[region] = root;
      label_[region] = label_[root];
    }
    return joined;
  }

  std::size_t drop_inner_walls(std::size_t walls) {
    std::size_t kept = 0;
    for (std::size_t i = 0; i < walls; ++i) {
      const Wall wall{walls_[i].key, label_[walls_[i].a], label_[walls_[i].b]};
      walls_[kept] = wall;
      kept += static_cast<std::size_t>(wall.a != wall.b);
    }
    return kept;
  }

  std::vector<Wall> walls_;
  std::vector<Key> lightest_;
  std::vector<Region> parent_;
  std::vector<Region> label_;
};

}  // namespace

GeneratorInfo kruskal() {
  return {.name = "kruskal",
          .summary = "minimum spanning tree of random weights: many short dead ends",
          .perfect = true,
          .scratch_bytes_per_cell = 48,
          .make = [](const Arguments&) { return std::make_unique<Kruskal>(); }};
}

}  // namespace mazemill::generators
