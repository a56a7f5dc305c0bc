// The table of conventions, and the test of each against the numbers.
#include "formats/read/grid/sides.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "core/fraction.hpp"

namespace mazemill {
namespace {

struct Convention {
  enum class Order : std::uint8_t { rows, columns, columns_upward };

  std::string_view bits;  // the sides that 1, 2, 4 and 8 stand for
  Order order;
};

struct SidesFit {
  const Convention* convention = nullptr;
  bool bits_are_open = false;
  std::uint64_t quarrels = 0;  // walls that only one of their two cells has
  std::pair<Point, Point> first_quarrel = {};
  std::size_t gaps = 0;
};

using Order = Convention::Order;

constexpr int listed_fields = 6;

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
                   const ReadContext& context) {
  if (const auto [one, other] = fit.first_quarrel; fit.quarrels > 0) {
    context.fail("the cell {} is open towards {}, which has a wall there", one, other);
  }
  const Sides sides(stored, *fit.convention, fit.bits_are_open);
  Maze maze(Kind::walls, context.checked_size({}, sides.size.width, sides.size.height));
  std::vector<Gap> gaps;
  sides.for_each_open([&](Point cell, Move side, Point beyond) {
    sides.size.contains(beyond) ? maze.carve(maze.cell(cell), side) : gaps.push_back({cell, side});
  });
  return settle(std::move(maze), gaps, ends, context);
}

std::optional<SidesFit> fit_sides(SideNumbers stored) {
  if (std::min(stored.size.width, stored.size.height) < 2) return std::nullopt;
  std::optional<SidesFit> best;
  for (const Convention& convention : conventions) {
    for (const bool bits_are_open : {false, true}) {
      const SidesFit fit = fit_of(stored, convention, bits_are_open);
      constexpr Fraction most_quarrels{1, 10};  // A wrong convention has one at nearly every cell.
      if (!is_frame(fit.gaps, stored.size) || fit.quarrels > most_quarrels.of(stored.size.cells()))
        continue;
      if (fit.gaps + fit.quarrels == 0) return fit;
      if (!best || std::pair(fit.quarrels, fit.gaps) < std::pair(best->quarrels, best->gaps))
        best = fit;
    }
  }
  return best;
}

// Micromouse's lines `x y N E S W` have 1 for a wall, and y upward.
std::optional<MarkedMaze> read_if_listed(const std::vector<std::uint8_t>& table,
                                         const ReadContext& context) {
  constexpr std::uint8_t absent = 0xFF;
  Size size;
  for (std::size_t i = 0; i < table.size(); i += listed_fields)
    size = {std::max(size.width, table[i] + 1), std::max(size.height, table[i + 1] + 1)};
  constexpr int least_side = 3;  // A smaller table may be a matrix of codes.
  if (std::min(size.width, size.height) < least_side ||
      size.cells() * listed_fields != table.size())
    return std::nullopt;
  std::vector<std::uint8_t> numbers(size.cells(), absent);
  for (std::size_t i = 0; i < table.size(); i += listed_fields) {
    std::uint8_t& number = numbers[(size.height - 1 - table[i + 1]) * size.width + table[i]];
    if (number != absent || std::ranges::max(std::span(&table[i + 2], 4)) > 1) return std::nullopt;
    number = table[i + 2] | table[i + 3] << 1 | table[i + 4] << 2 | table[i + 5] << 3;
  }
  const Ends ends{.doubt =
                      "it lists each cell's walls, as x y N E S W, but no ends, and is not 16 "
                      "x 16 as in micromouse; give `start` and `goal`"};
  return read_named_sides({numbers, size}, false, ends, context);
}

}  // namespace

std::optional<MarkedMaze> read_if_sides(SideNumbers stored, Ends ends, const ReadContext& context) {
  const std::optional<SidesFit> fit = fit_sides(stored);
  if (!fit) return std::nullopt;
  constexpr std::array orders{"", ", column by column", ", column by column from the bottom"};
  const auto [bits, order] = *fit->convention;
  context.assume("each number is taken for a cell's {}{}: {} 1, {} 2, {} 4 and {} 8",
                 std::string(fit->bits_are_open ? "open sides" : "walls"),
                 orders[static_cast<std::size_t>(order)], bits[0], bits[1], bits[2], bits[3]);
  ends.may_be_micromouse = !fit->bits_are_open;
  return maze_of(stored, *fit, ends, context);
}

std::optional<MarkedMaze> read_if_sides(const SymbolGrid& grid, const Census& census,
                                        const Alphabet& alphabet, const ReadContext& context) {
  std::array<std::uint8_t, 256> number_of{};
  for (const char symbol : census.symbols) {
    const std::string token = alphabet.token_of(symbol);
    const char* end = token.data() + token.size();
    const auto [stop, error] =
        std::from_chars(token.data(), end, number_of[static_cast<unsigned char>(symbol)],
                        token.size() == 1 ? 16 : 10);
    if (error != std::errc{} || stop != end) return std::nullopt;
  }
  // The codes of a matrix reach 4, and its marks E and F would pass for digits.
  const bool is_matrix = census.symbols.find_first_not_of("01234EFef") == std::string::npos;
  if (is_matrix && grid.size.width != listed_fields) return std::nullopt;
  std::vector<std::uint8_t> numbers(grid.cells.size());
  std::ranges::transform(grid.cells, numbers.begin(),
                         [&](unsigned char symbol) { return number_of[symbol]; });
  if (auto listed =
          grid.size.width == listed_fields ? read_if_listed(numbers, context) : std::nullopt)
    return listed;
  if (is_matrix || std::ranges::max(number_of) > Maze::side_bits) return std::nullopt;
  return read_if_sides({numbers, grid.size}, grid.ends, context);
}

MarkedMaze read_named_sides(SideNumbers stored, bool bits_are_open, const Ends& ends,
                            const ReadContext& context) {
  return maze_of(stored, fit_of(stored, conventions.front(), bits_are_open), ends, context);
}

}  // namespace mazemill
