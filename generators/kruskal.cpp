// Kruskal's maze: the minimum spanning tree under random weights, ties going to the earlier wall.
// That tree is unique, and Boruvka's method finds it without a sort and with memory read in order:
// every region opens its lightest wall, the regions so joined become one, and the walls left go
// round again. The first round, where regions are cells, is plain loops over the grid that the
// compiler turns into vector code.
#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "generators/table.hpp"
#include "mazemill/scratch.hpp"

namespace mazemill::generators {
namespace {

using Region = std::uint32_t;

// Real weights are negative, so that a wall that is not there weighs 0 and is the heaviest.
using Weight = std::int32_t;

struct Wall {
  std::uint32_t
      weight_and_side;  // the lowest bit is set for the wall below the cell, not to its right
  Cell cell;
  Region a;
  Region b;
};

constexpr unsigned left = bit_of(Move::left);
constexpr unsigned up = bit_of(Move::up);
constexpr unsigned right = bit_of(Move::right);
constexpr unsigned down = bit_of(Move::down);

constexpr unsigned bit_if(bool condition, unsigned bit) { return condition ? bit : 0; }

class Kruskal final : public Generator {
 public:
  void generate(Maze& maze, Rng& rng) override {
    weigh_walls(maze, rng);
    compare_walls(maze);
    Region regions = join_cells(maze);
    for (std::size_t walls = list_undecided_walls(maze); regions > 1;
         walls = drop_inner_walls(walls)) {
      find_lightest(walls, regions);
      regions = join_regions(maze, regions);
    }
  }

 private:
  // The slots from the first cell to the last, with the border between the rows.
  struct Span {
    std::size_t first;
    std::size_t end;
    std::size_t row;

    explicit Span(const Maze& maze)
        : first(maze.cell({0, 0})),
          end(maze.cell(maze.size().last()) + 1),
          row(maze.offset(Move::down)) {}
  };

  // One draw for each cell: its high 31 bits weigh the right wall, its low 31 the one below.
  void weigh_walls(const Maze& maze, Rng& stream) {
    if (std::exchange(size_, maze.size()) != maze.size()) {
      const auto renew = [&](auto&... arrays) {
        ((arrays.clear(), resize_scratch(arrays, maze.slots())), ...);
      };
      renew(right_, down_, extremes_, undecided_, parent_, label_);
    }
    Rng rng = stream;
    maze.for_each_cell([&, rights = right_.data(), downs = down_.data()](Cell cell) {
      const std::uint64_t draw = rng.next();
      rights[cell] = static_cast<Weight>((draw >> 33) | 0x80000000);
      downs[cell] = static_cast<Weight>(draw | 0x80000000);
    });
    stream = rng;
    const Point last = maze.size().last();
    for (int y = 0; y <= last.y; ++y) right_[maze.cell({last.x, y})] = 0;
    for (int x = 0; x <= last.x; ++x) down_[maze.cell({x, last.y})] = 0;
  }

  // Notes each cell's lightest side, which is in the tree. Above that it notes the heaviest of the
  // four walls around the cell's lower right corner, which would close a loop and so is not.
  void compare_walls(const Maze& maze) {
    const auto [first, end, row] = Span(maze);
    const Weight* rights = right_.data();
    const Weight* downs = down_.data();
    std::uint8_t* __restrict extremes = extremes_.data();
    for (std::size_t at = first; at < end; ++at) {
      const Weight before = std::min(downs[at - row], rights[at - 1]);
      const Weight own = std::min(rights[at], downs[at]);
      const unsigned side_before = downs[at - row] <= rights[at - 1] ? up : left;
      const unsigned own_side = rights[at] <= downs[at] ? right : down;
      const unsigned lightest = bit_if((before | own) < 0, before <= own ? side_before : own_side);

      const unsigned near_wall = downs[at] >= rights[at] ? left : up;
      const unsigned far_wall = rights[at + row] >= downs[at + 1] ? down : right;
      const bool far_is_heavier =
          std::max(rights[at + row], downs[at + 1]) >= std::max(rights[at], downs[at]);
      extremes[at] = lightest | ((far_is_heavier ? far_wall : near_wall) << 4);
    }
  }

  Region join_cells(Maze& maze) {
    const auto [first, end, row] = Span(maze);
    const std::uint8_t* extremes = extremes_.data();
    std::uint8_t* __restrict cells = maze.bytes().data();
    std::uint8_t* __restrict undecided = undecided_.data();
    for (std::size_t at = first; at < end; ++at) {
      const std::uint8_t chosen_by_others =
          (((extremes[at - 1] & right) | (extremes[at - row] & down)) >> 2) |
          (((extremes[at + 1] & left) | (extremes[at + row] & up)) << 2);
      const std::uint8_t own = extremes[at];
      const std::uint8_t open = (own & Maze::side_bits) | chosen_by_others;
      const std::uint8_t shut =
          bit_if(((own & (up << 4)) | (extremes[at - row] & (down << 4))) != 0, right) |
          bit_if(((own & (left << 4)) | (extremes[at - 1] & (right << 4))) != 0, down);
      cells[at] |= open;
      // In each region exactly two cells chose the same wall. The first is its root.
      const bool is_root = (own & chosen_by_others & (right | down)) != 0;
      undecided[at] = (~(open | shut) & (right | down)) | static_cast<std::uint8_t>(is_root);
    }

    std::array<Cell, 32> steps{};  // by lightest side, and 16 more for a root
    for (const Move side : straight_moves) steps[bit_of(side)] = maze.offset(side);
    Region regions = 0;
    for (std::size_t at = first; at < end; ++at) {
      const unsigned is_root = undecided[at] & 1U;
      parent_[at] = at + steps[(extremes[at] & Maze::side_bits) + 16 * is_root];
      label_[at] = regions;
      regions += is_root;
    }
    take_labels_from_roots(first, end);
    return regions;
  }

  void take_labels_from_roots(std::size_t first, std::size_t end) {
    const Region* parent = parent_.data();
    Region* label = label_.data();
    for (std::size_t at = first; at < end; ++at) {
      // Four steps nearly always reach the root, which makes the loop's test predictable.
      Region root = parent[parent[parent[parent[at]]]];
      while (parent[root] != root) root = parent[root];
      label[at] = label[root];
    }
  }

  std::size_t list_undecided_walls(const Maze& maze) {
    const auto [first, end, row] = Span(maze);
    // Each cell and each corner settles one wall, and no wall is settled more than twice.
    resize_scratch(walls_, maze.size().cells() + maze.width() + maze.height());
    Wall* out = walls_.data();
    const Weight* rights = right_.data();
    const Weight* downs = down_.data();
    const Region* label = label_.data();
    const std::uint8_t* undecided = undecided_.data();
    for (auto at = static_cast<Cell>(first); at < end; ++at) {
      const auto to_right = static_cast<std::uint32_t>(rights[at]);
      const auto below = static_cast<std::uint32_t>(downs[at]);
      const unsigned sides = undecided[at];
      *out = {to_right << 1, at, label[at], label[at + 1]};
      out += (sides / right) & (to_right >> 31);
      *out = {(below << 1) | 1U, at, label[at], label[at + row]};
      out += (sides / down) & (below >> 31);
    }
    return keep_walls(out - walls_.data(), [](Region region) { return region; });
  }

  // A wall ranks by its weight, and then by its position in the list.
  void find_lightest(std::size_t walls, Region regions) {
    lightest_.assign(regions, ~std::uint64_t{0});
    for (std::size_t i = 0; i < walls; ++i) {
      const Wall wall = walls_[i];
      const std::uint64_t rank = (std::uint64_t{wall.weight_and_side >> 1} << 32) | i;
      lightest_[wall.a] = std::min(lightest_[wall.a], rank);
      lightest_[wall.b] = std::min(lightest_[wall.b], rank);
    }
  }

  // Opens the chosen walls, numbers the joined regions in `label_` and returns their count.
  Region join_regions(Maze& maze, Region regions) {
    Region joined = 0;
    for (Region region = 0; region < regions; ++region) {
      const std::uint64_t rank = lightest_[region];
      const Wall wall = walls_[static_cast<std::uint32_t>(rank)];
      maze.carve(wall.cell, static_cast<Move>(index_of(Move::right) + wall.weight_and_side % 2));
      const Region other = wall.a ^ wall.b ^ region;
      const auto is_root = static_cast<Region>(lightest_[other] == rank) & Region{region < other};
      parent_[region] = other ^ ((other ^ region) & (0 - is_root));
      label_[region] = joined;
      joined += is_root;
    }
    take_labels_from_roots(0, regions);
    return joined;
  }

  std::size_t drop_inner_walls(std::size_t walls) {
    return keep_walls(walls, [label = label_.data()](Region region) { return label[region]; });
  }

  template <class Relabel>
  std::size_t keep_walls(std::size_t walls, Relabel relabel) {
    Wall* out = walls_.data();
    for (Wall wall : std::span(out, walls)) {
      wall.a = relabel(wall.a);
      wall.b = relabel(wall.b);
      *out = wall;
      out += static_cast<std::size_t>(wall.a != wall.b);
    }
    return out - walls_.data();
  }

  Size size_;
  std::vector<Weight> right_;
  std::vector<Weight> down_;
  std::vector<std::uint8_t> extremes_;
  std::vector<std::uint8_t>
      undecided_;  // the sides that are neither open nor shut, and 1 for a root
  std::vector<Region> parent_;
  std::vector<Region> label_;
  std::vector<Wall> walls_;
  std::vector<std::uint64_t> lightest_;
};

}  // namespace

GeneratorInfo kruskal() {
  return {.name = "kruskal",
          .summary = "minimum spanning tree of random weights: many short dead ends",
          .perfect = true,
          .scratch_bytes_per_cell = 38,
          .make = [](const Arguments&) { return std::make_unique<Kruskal>(); }};
}

}  // namespace mazemill::generators
