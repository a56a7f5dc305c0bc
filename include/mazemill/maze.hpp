// A maze, and a query on it.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "mazemill/bit_grid.hpp"
#include "mazemill/movement.hpp"

namespace mazemill {

/// Walls stand between cells; tiles are each open or blocked.
enum class Kind : std::uint8_t { walls, tiles };

/// How a maze keeps its cells' costs: not at all, as whole numbers from 1 to 255, or as any others.
enum class CostKind : std::uint8_t { none, whole, real };

/// A cell's slot in a maze, and in any array of `Maze::slots()` elements kept beside it.
using Cell = std::uint32_t;

/// A byte for each cell says whether it is open and which of its sides are. A tile maze is the
/// case where open neighbours are joined, so a solver need not know the kind. A border of blocked
/// slots surrounds the cells: all eight neighbours of any cell can be read.
class Maze {
 public:
  static constexpr std::uint8_t side_bits = 0x0F;  ///< `bit_of(move)` for each open side
  static constexpr std::uint8_t open_bit = 0x10;
  static constexpr int max_side = 1 << 24;
  static constexpr std::uint64_t max_cells = std::uint64_t{1} << 31;
  static constexpr double max_cost = 1e290;  ///< so that the cost of any path is finite

  Maze() = default;
  Maze(Kind kind, Size size) { reset(kind, size); }

  /// Takes the size, with no costs, and every wall standing or every tile blocked. Throws past the
  /// limits.
  void reset(Kind kind, Size size);
  static std::size_t slots_for(Size size);

  Kind kind() const { return kind_; }
  Size size() const { return size_; }
  int width() const { return size_.width; }
  int height() const { return size_.height; }
  std::size_t slots() const { return bytes_.size(); }

  Cell cell(Point p) const { return static_cast<Cell>(p.y + 1) * stride_ + p.x + 1; }
  Point point(Cell cell) const {
    return {static_cast<int>((cell - 1) % stride_), static_cast<int>((cell - 1) / stride_) - 1};
  }
  /// What a move adds to a cell, modulo 2^32.
  Cell offset(Move move) const { return offsets_[index_of(move)]; }
  Cell neighbour(Cell cell, Move move) const { return cell + offset(move); }

  bool is_open(Cell cell) const { return (bytes_[cell] & open_bit) != 0; }
  bool is_open(Point p) const { return size_.contains(p) && is_open(cell(p)); }
  unsigned sides(Cell cell) const { return bytes_[cell] & side_bits; }
  /// `bit_of(move)` for each of the eight moves that can be made from the cell.
  unsigned moves(Cell cell) const {
    const unsigned here = sides(cell);
    unsigned all = here;
    for (unsigned corner = 0; corner < 4; ++corner) {
      const unsigned near = (1U << corner) | (1U << ((corner + 1) % 4));
      const unsigned far = near ^ side_bits;
      const unsigned there = bytes_[cell + offsets_[4 + corner]];
      all |= static_cast<unsigned>(((here & near) | (there & far)) == side_bits) << (4 + corner);
    }
    return all;
  }
  /// The same under any rule for diagonals.
  unsigned moves(Cell cell, Diagonal rule) const {
    if (rule == Diagonal::clear) return moves(cell);
    const unsigned here = sides(cell);
    unsigned all = here;
    for (unsigned corner = 0; corner < 4; ++corner) {
      const unsigned there = bytes_[cell + offsets_[4 + corner]];
      // A way round leaves by one side here, and comes in by the side that follows it or goes
      // before.
      const unsigned ways = ((here >> corner) & (there >> ((corner + 3) % 4))) |
                            ((here >> ((corner + 1) % 4)) & (there >> ((corner + 2) % 4)));
      all |= ((rule == Diagonal::cut ? ways : there / open_bit) & 1U) << (4 + corner);
    }
    return all;
  }
  /// Those that the movement allows.
  unsigned moves(Cell cell, const Movement& movement) const {
    return movement.has_diagonals() ? moves(cell, movement.diagonal) : sides(cell);
  }
  bool can_move(Cell cell, Move move) const {
    return ((is_diagonal(move) ? moves(cell) : sides(cell)) & bit_of(move)) != 0;
  }

  CostKind cost_kind() const { return cost_kind_; }
  bool has_costs() const { return cost_kind_ != CostKind::none; }
  /// Of an open cell. It is 1 in a maze with no costs.
  double cost(Cell cell) const {
    if (cost_kind_ == CostKind::real) return real_costs_[cell];
    return has_costs() ? whole_costs_[cell] : 1;
  }
  double cost(Cell from, Move move, const Movement& movement) const {
    return movement.cost_between(cost(from), cost(neighbour(from, move))) *
           movement.length_of(move);
  }
  /// Takes a cost for each cell in reading order, once the walls stand. Those of blocked tiles are
  /// passed over. Throws an Error unless each of the others is from 0 to `max_cost`.
  void assign_costs(std::span<const double> costs);
  void assign_costs(std::span<const float> costs);
  void assign_costs(std::span<const std::uint8_t> costs);
  /// For kernels, by slot. Only that of the maze's kind is filled, with 0 or infinity where no cell
  /// is open.
  std::span<const std::uint8_t> whole_costs() const { return whole_costs_; }
  std::span<const double> real_costs() const { return real_costs_; }

  /// Removes the wall between a cell and its neighbour, which must be inside the maze.
  void carve(Cell cell, Move side) {
    const Cell other = neighbour(cell, side);
    bytes_[cell] |= bit_of(side);
    bytes_[other] |= bit_of(opposite(side));
  }
  /// Opens a tile and joins it to its open neighbours.
  void open_tile(Cell cell);

  /// Becomes the tile maze whose set bits are open.
  void assign_tiles(const BitGrid& open);
  /// Becomes the wall maze with these passages. Any that would lead outside are left out.
  void assign_passages(const BitGrid& right, const BitGrid& down);
  /// Sets a bit for each cell whose byte has `flag`: `open_bit`, or the bit of one side.
  void extract(unsigned flag, BitGrid& bits) const;

  /// For kernels. A generator may borrow the three high bits if it clears them again.
  std::span<std::uint8_t> bytes() { return bytes_; }
  std::span<const std::uint8_t> bytes() const { return bytes_; }

  template <class Visit>
  void for_each_cell(Visit&& visit) const {
    for (int y = 0; y < size_.height; ++y) {
      const Cell first = cell({0, y});
      const Cell end = first + size_.width;
      for (Cell at = first; at != end; ++at) visit(at);
    }
  }

  friend bool operator==(const Maze&, const Maze&) = default;

 private:
  void drop_costs();
  template <class Number>
  void take_costs(std::span<const Number> costs);

  Kind kind_ = Kind::walls;
  CostKind cost_kind_ = CostKind::none;
  Size size_;
  Cell stride_ = 0;
  std::array<Cell, 8> offsets_{};
  std::vector<std::uint8_t> bytes_;
  std::vector<std::uint8_t> whole_costs_;
  std::vector<double> real_costs_;
};

/// One start and one or more goals. An optimal solver reaches the nearest.
struct Query {
  Point start;
  std::vector<Point> goals;

  friend bool operator==(const Query&, const Query&) = default;
};

}  // namespace mazemill
