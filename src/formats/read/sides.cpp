// The table of conventions, and the test of each against the numbers.
#include "formats/read/sides.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace mazemill {

struct Convention {
  enum class Order : std::uint8_t { rows, columns, columns_upward };

  std::string_view bits;  // the sides that 1, 2, 4 and 8 stand for
  Order order;
};

namespace {

using Order = Convention::Order;

constexpr std::array<Convention, 7> conventions{{
    {"NESW", Order::rows},            // 42 school
    {"NESW", Order::columns},         // gym-maze
    {"NESW", Order::columns_upward},  // micromouse .maz
    {"NSEW", Order::rows},            // Buck's programs
    {"NSEW", Order::columns},
    {"WNES", Order::rows},  // the IOI's castle
    {"WNES", Order::columns},
}};

class Sides {
 public:
  Sides(SideNumbers stored, const Convention& convention, bool bits_are_open)
      : size(convention.order == Order::rows ? stored.size
                                             : Size{stored.size.height, stored.size.width}),
        numbers_(stored.numbers),
        order_(convention.order) {
    for (unsigned number = 0; number < open_.size(); ++number) {
      for (const Move side : straight_moves) {
        const bool is_set = (number >> convention.bits.find("WNES"[index_of(side)]) & 1U) != 0;
        if (is_set == bits_are_open) open_[number] |= bit_of(side);
      }
    }
  }

  bool is_open(Point cell, Move side) const {
    const std::size_t x = cell.x;
    const std::size_t y = order_ == Order::columns_upward ? size.height - 1 - cell.y : cell.y;
    return (open_[numbers_[order_ == Order::rows ? y * size.width + x : x * size.height + y]] &
            bit_of(side)) != 0;
  }

  // Visits each open side, in reading order, with the cell beyond it.
  template <class Visit>
  void for_each_open(Visit visit) const {
    for (Point cell; cell.y < size.height; ++cell.y) {
      for (cell.x = 0; cell.x < size.width; ++cell.x) {
        for (const Move side : straight_moves) {
          if (is_open(cell, side)) visit(cell, side, cell + step_of(side));
        }
      }
    }
  }

  Size size;

 private:
  std::span<const std::uint8_t> numbers_;
  Order order_;
  std::array<unsigned, 16> open_{};
};

SidesFit fit_of(SideNumbers stored, const Convention& convention, bool bits_are_open) {
  const Sides sides(stored, convention, bits_are_open);
  SidesFit fit{&convention, bits_are_open};
  sides.for_each_open([&](Point cell, Move side, Point beyond) {
    if (!sides.size.contains(beyond)) {
      ++fit.gaps;
    } else if (!sides.is_open(beyond, opposite(side)) && fit.quarrels++ == 0) {
      fit.first_quarrel = {cell, beyond};
    }
  });
  return fit;
}

MarkedMaze maze_of(SideNumbers stored, const SidesFit& fit, const Ends& ends,
                   const Reading& reading) {
  if (const auto [one, other] = fit.first_quarrel; fit.quarrels > 0) {
    reading.fail({}, fmt::format("the cell {},{} is open towards {},{}, which has a wall there",
                                 one.x, one.y, other.x, other.y));
  }
  const Sides sides(stored, *fit.convention, fit.bits_are_open);
  Maze maze(Kind::walls, reading.checked_size({}, sides.size.width, sides.size.height));
  std::vector<Gap> gaps;
  sides.for_each_open([&](Point cell, Move side, Point beyond) {
    sides.size.contains(beyond) ? maze.carve(maze.cell(cell), side) : gaps.push_back({cell, side});
  });
  return ends.settle(std::move(maze), gaps);
}

}  // namespace

std::optional<SidesFit> fit_sides(SideNumbers stored) {
  const auto [width, height] = stored.size;
  if (std::min(width, height) < 2) return std::nullopt;
  const std::size_t most_gaps = std::min(4, (width + height) / 2);
  std::optional<SidesFit> best;
  for (const Convention& convention : conventions) {
    for (const bool bits_are_open : {false, true}) {
      const SidesFit fit = fit_of(stored, convention, bits_are_open);
      if (fit.gaps > most_gaps || fit.quarrels > stored.size.cells() / 10) continue;
      if (fit.gaps + fit.quarrels == 0) return fit;
      if (!best || std::pair(fit.quarrels, fit.gaps) < std::pair(best->quarrels, best->gaps))
        best = fit;
    }
  }
  return best;
}

MarkedMaze read_sides(SideNumbers stored, const SidesFit& fit, Ends ends, const Reading& reading) {
  constexpr std::array orders{"", ", column by column", ", column by column from the bottom"};
  const auto [bits, order] = *fit.convention;
  reading.assume(fmt::format("each number is taken for a cell's {}{}: {} 1, {} 2, {} 4 and {} 8",
                             fit.bits_are_open ? "open sides" : "walls",
                             orders[static_cast<std::size_t>(order)], bits[0], bits[1], bits[2],
                             bits[3]));
  ends.may_be_micromouse = !fit.bits_are_open;
  return maze_of(stored, fit, ends, reading);
}

MarkedMaze read_named_sides(SideNumbers stored, bool bits_are_open, const Ends& ends,
                            const Reading& reading) {
  return maze_of(stored, fit_of(stored, conventions.front(), bits_are_open), ends, reading);
}

}  // namespace mazemill
