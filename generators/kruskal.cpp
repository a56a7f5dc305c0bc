// Kruskal's maze: the minimum spanning tree under random weights, ties going to the earlier wall.
// That tree is unique, so Boruvka's method may find it. Its first round, where regions are cells,
// is plain loops over the grid that the compiler turns into vector code.
//
// A large maze is made in bands of rows, which stay in cache. A band's last row waits, and is the
// next band's first: each of its cells then stands for the region that has joined it, and the
// walls between those regions are carried on.
//
// Several threads each take a strip of bands. A strip's top row waits to its end, and so it is left
// with walls between the regions of its top and bottom rows. One last round settles those.
#include <algorithm>
#include <array>
#include <cstdint>
#include <tuple>
#include <utility>

#include "generators/boruvka.hpp"
#include "generators/table.hpp"
#include "generators/team.hpp"
#include "mazemill/scratch.hpp"

namespace mazemill::generators {
namespace {

// Real weights are negative, so that a wall that is not there weighs 0 and is the heaviest.
using Weight = std::int32_t;

constexpr unsigned left = bit_of(Move::left);
constexpr unsigned up = bit_of(Move::up);
constexpr unsigned right = bit_of(Move::right);
constexpr unsigned down = bit_of(Move::down);

constexpr unsigned bit_if(bool condition, unsigned bit) { return condition ? bit : 0; }

// Rows of a maze, with slots that count from the row above the first.
struct Band {
  Size size;
  Cell origin;  // in the maze
  std::size_t row;
  bool has_before;
  bool has_after;

  Band(const Maze& maze, int top, int rows)
      : size{maze.width(), std::min(rows, maze.height() - top)},
        origin(top * maze.offset(Move::down)),
        row(maze.offset(Move::down)),
        has_before(top > 0),
        has_after(top + rows < maze.height()) {}

  std::size_t start_of(int y) const { return (y + 1) * row + 1; }
  std::size_t first() const { return start_of(0); }
  std::size_t last_row() const { return start_of(size.height - 1); }
  std::size_t end() const { return last_row() + size.width; }
};

// Carrying walls on costs about as much as two rows, and a band takes 38 bytes a cell.
int rows_in_a_band(Size size) {
  constexpr int cells_in_cache = 1 << 16;
  const int rows = std::max(cells_in_cache / size.width, std::clamp(size.height / 32, 2, 48));
  return std::min(rows, size.height);
}

void carve(Maze& maze, const Wall& wall) {
  maze.carve(wall.cell, static_cast<Move>(index_of(Move::right) + wall.weight_and_side % 2));
}

class StripMaker {
 public:
  // Makes the bands from the one whose first row is `first_top`, until the one at `end_top`. Of the
  // regions that wait, the bottom row's are numbered first. Returns the walls between them.
  std::span<Wall> make(Maze& maze, int first_top, int end_top, Rng& rng) {
    const int rows = rows_in_a_band(maze.size());
    if (std::exchange(size_, maze.size()) != maze.size()) fit({maze.width(), rows});
    const Region row = maze.width();
    const Region above = first_top > 0 ? row : 0;
    std::span<Wall> carried;
    for (int top = first_top; top < end_top; top += rows - 1) {
      const Band band(maze, top, rows);
      weigh_walls(band, rng);
      compare_walls(band);
      Region regions = join_cells(band, &maze.bytes()[band.origin]);
      // The top row's regions are numbered last, since those are the ones that wait.
      keep_parting(carried,
                   [&](Region region) { return region < row ? region : region - row + regions; });
      const std::span<Wall> walls = list_undecided_walls(band, carried.size());
      if (top > first_top) {
        regions += above;
      } else if (above > 0) {
        keep_parting(walls, [&](Region region) { return (region + regions - row) % regions; });
      }
      const Region waiting = above + (band.has_after ? row : 0);
      carried =
          boruvka_.join(walls, regions, waiting, [&](const Wall& wall) { carve(maze, wall); });
      if (!band.has_after) break;
      carried = drop_loops(carried, waiting);
    }
    return carried;
  }

 private:
  void fit(Size band) {
    const auto renew = [&](auto&... arrays) {
      ((arrays.clear(), resize_scratch(arrays, Maze::slots_for(band))), ...);
    };
    renew(right_, down_, extremes_, undecided_, parent_, label_);
    // Each cell and each corner settles one wall, and no wall is settled more than twice. Besides
    // those, there are the walls of the two rows that wait, and those carried on from two.
    resize_scratch(walls_, band.cells() + std::size_t{5} * band.width + band.height);
  }

  // One draw for each cell: its high 31 bits weigh the right wall, its low 31 the one below. The
  // walls of a last row that waits are the next band's.
  void weigh_walls(const Band& band, Rng& stream) {
    Weight* rights = right_.data();
    Weight* downs = down_.data();
    Rng rng = stream;
    for (int y = 0; y < band.size.height - int{band.has_after}; ++y) {
      const std::size_t end = band.start_of(y) + band.size.width;
      for (std::size_t at = band.start_of(y); at < end; ++at) {
        const std::uint64_t draw = rng.next();
        rights[at] = static_cast<Weight>((draw >> 33) | 0x80000000);
        downs[at] = static_cast<Weight>(draw | 0x80000000);
      }
      rights[end - 1] = 0;
    }
    stream = rng;
    std::fill_n(downs + band.last_row(), band.size.width, 0);
    if (band.has_after) std::fill_n(rights + band.last_row(), band.size.width, 0);
  }

  // Notes each cell's lightest side, which is in the tree. Above that it notes the heaviest of the
  // four walls around the cell's lower right corner, which would close a loop and so is not.
  void compare_walls(const Band& band) {
    const auto [first, end, row] = std::tuple(band.first(), band.end(), band.row);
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
    std::fill_n(extremes + end, row + 1, 0);  // the last band may be shorter
    for_waiting_cells(band, [&](std::size_t at) { extremes[at] &= ~Maze::side_bits; });
  }

  // The cells of a row that two bands share have walls in both, so they choose none of their own.
  static void for_waiting_cells(const Band& band, auto visit) {
    for (int x = 0; band.has_before && x < band.size.width; ++x) visit(band.first() + x);
    for (int x = 0; band.has_after && x < band.size.width; ++x) visit(band.last_row() + x);
  }

  // Regions are numbered in the order of their roots: the first row's first, the last row's last.
  Region join_cells(const Band& band, std::uint8_t* __restrict cells) {
    const auto [first, end, row] = std::tuple(band.first(), band.end(), band.row);
    const std::uint8_t* extremes = extremes_.data();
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
    for_waiting_cells(band, [&](std::size_t at) { undecided[at] |= 1U; });

    std::array<Cell, 32> steps{};  // by lightest side, and 16 more for a root
    for (const Move side : straight_moves)
      steps[bit_of(side)] = step_of(side).y * row + step_of(side).x;
    Region regions = 0;
    for (std::size_t at = first; at < end; ++at) {
      const unsigned is_root = undecided[at] & 1U;
      parent_[at] = at + steps[(extremes[at] & Maze::side_bits) + 16 * is_root];
      label_[at] = regions;
      regions += is_root;
    }
    take_labels_from_roots(parent_.data(), label_.data(), first, end);
    return regions;
  }

  // After those that were carried on.
  std::span<Wall> list_undecided_walls(const Band& band, std::size_t carried) {
    const auto [first, end, row] = std::tuple(band.first(), band.end(), band.row);
    const Cell origin = band.origin;
    Wall* out = walls_.data() + carried;
    const Weight* rights = right_.data();
    const Weight* downs = down_.data();
    const Region* label = label_.data();
    const std::uint8_t* undecided = undecided_.data();
    for (auto at = static_cast<Cell>(first); at < end; ++at) {
      const auto to_right = static_cast<std::uint32_t>(rights[at]);
      const auto below = static_cast<std::uint32_t>(downs[at]);
      const unsigned sides = undecided[at];
      *out = {to_right << 1, origin + at, label[at], label[at + 1]};
      out += (sides / right) & (to_right >> 31);
      *out = {(below << 1) | 1U, origin + at, label[at], label[at + row]};
      out += (sides / down) & (below >> 31);
    }
    return keep_parting({walls_.data(), out}, [](Region region) { return region; });
  }

  // Whatever comes later, only the walls of these regions' own tree can still be in the maze's.
  // Keeps those at the front, in order.
  std::span<Wall> drop_loops(std::span<Wall> walls, Region regions) {
    numbered_.assign(walls.begin(), walls.end());
    for (Cell place = 0; Wall & wall : numbered_) wall.cell = place++;
    is_kept_.assign(walls.size(), 0);
    boruvka_.join(numbered_, regions, 0, [&](const Wall& wall) { is_kept_[wall.cell] = 1; });
    std::size_t kept = 0;
    for (std::size_t place = 0; place < walls.size(); kept += is_kept_[place++])
      walls[kept] = walls[place];
    return walls.first(kept);
  }

  Size size_;
  std::vector<Weight> right_;
  std::vector<Weight> down_;
  std::vector<std::uint8_t> extremes_;
  std::vector<std::uint8_t> undecided_;  // sides that are neither open nor shut; 1 for a root
  std::vector<Region> parent_;
  std::vector<Region> label_;
  std::vector<Wall> walls_;
  std::vector<Wall> numbered_;
  std::vector<std::uint8_t> is_kept_;
  Boruvka boruvka_;
};

class Kruskal final : public TeamGenerator {
 public:
  void generate(Maze& maze, Rng& rng) override {
    makers_.resize(makers_for(maze.size()));
    if (makers_.size() > 1) return generate_in_strips(maze, rng);
    makers_.front().make(maze, 0, maze.height(), rng);
  }

 private:
  // Each one's band is at most a 24th of its share, which keeps them all under 2 bytes a cell.
  std::size_t makers_for(Size size) const {
    constexpr int bands_for_a_maker = 24;
    return std::clamp<std::size_t>(size.height / (bands_for_a_maker * rows_in_a_band(size)), 1,
                                   team.size);
  }

  void generate_in_strips(Maze& maze, Rng& rng) {
    const std::size_t row = maze.width();
    const std::size_t step = rows_in_a_band(maze.size()) - 1;
    const std::size_t bands = (maze.height() - 2) / step + 1;
    std::vector<std::vector<Wall>> left_over(2 * makers_.size());
    const auto top_of = [&](std::size_t strip) {
      return static_cast<int>(bands * strip / left_over.size() * step);
    };
    // Neighbouring strips write to the row that they share, so they take turns.
    for (const std::size_t turn : {0, 1}) {
      team.spread(makers_.size(), [&](std::size_t maker) {
        const std::size_t strip = 2 * maker + turn;
        Rng own = rng;
        own.skip(top_of(strip) * row);
        const std::span<Wall> walls =
            makers_[maker].make(maze, top_of(strip), top_of(strip + 1), own);
        // The shared rows are numbered from the bottom of the maze up.
        const Region below = (std::max(left_over.size() - strip, std::size_t{2}) - 2) * row;
        keep_parting(walls, [&](Region region) { return below + region; });
        left_over[strip].assign(walls.begin(), walls.end());
      });
    }
    rng.skip(maze.size().cells());
    std::vector<Wall> walls;
    for (const std::vector<Wall>& some : left_over)
      walls.insert(walls.end(), some.begin(), some.end());
    Boruvka().join(walls, (left_over.size() - 1) * row, 0,
                   [&](const Wall& wall) { carve(maze, wall); });
  }

  std::vector<StripMaker> makers_;
};

}  // namespace

GeneratorInfo kruskal() {
  return {.name = "kruskal",
          .summary = "minimum spanning tree of random weights: many short dead ends",
          .perfect = true,
          .scratch_bytes_per_cell = 2,
          .make = [](const Arguments&) { return std::make_unique<Kruskal>(); },
          .scratch_bytes_per_column = 250};
}

}  // namespace mazemill::generators
