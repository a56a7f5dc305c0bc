// Checks a maze's costs, and keeps them as bytes where they fit. The loops over cells have no
// branches, so that they become vector code.
#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

#include "core/costs.hpp"
#include "core/say.hpp"
#include "mazemill/error.hpp"

namespace mazemill {
namespace {

// The cost itself if it is a whole number from 0 to 255, and else any byte.
template <class Number>
std::uint8_t as_byte(Number cost) {
  using Real = std::common_type_t<Number, float>;
  using Bits = std::conditional_t<sizeof(Real) == 4, std::uint32_t, std::uint64_t>;
  // Adding this moves the units to the lowest bit. Unlike a cast, that is defined for any number.
  constexpr Real shift = 1 / std::numeric_limits<Real>::epsilon();
  return static_cast<std::uint8_t>(std::bit_cast<Bits>(cost + shift));
}

// Returns whether all the open cells' costs are whole numbers from 1 to 255.
template <class Number>
bool copy_whole_row(const Number* costs, const std::uint8_t* cells, std::size_t width,
                    std::uint8_t* __restrict out) {
  std::uint8_t misfits = 0;
  for (std::size_t x = 0; x < width; ++x) {
    const std::uint8_t is_open = cells[x] / Maze::open_bit;
    const std::uint8_t whole = as_byte(costs[x]);
    misfits |= is_open & (std::uint8_t{whole == 0} | std::uint8_t{whole != costs[x]});
    out[x] = whole & -is_open;
  }
  return misfits == 0;
}

bool has_blocked_tile(const Maze& maze) {
  std::uint32_t open = 0;
  for (const std::uint8_t byte : maze.bytes()) open += byte / Maze::open_bit;
  return open < maze.size().cells();
}

}  // namespace

template <class Number>
void Maze::take_costs(std::span<const Number> costs) {
  if (costs.size() != size_.cells())
    throw Error(say("a {} maze cannot have {} costs", size_, costs.size()));
  drop_costs();
  const std::size_t width = size_.width;
  int y = 0;
  if (as_byte(costs[0]) == costs[0] || !is_open(cell({0, 0}))) {
    whole_costs_.resize(slots());
    while (y < height() && copy_whole_row(&costs[y * width], &bytes_[cell({0, y})], width,
                                          &whole_costs_[cell({0, y})]))
      ++y;
  }
  cost_kind_ = y == height() ? CostKind::whole : CostKind::real;
  if (cost_kind_ == CostKind::whole) return;

  whole_costs_.clear();
  real_costs_.assign(slots(), HUGE_VAL);
  for (y = 0; y < height(); ++y) {
    std::ranges::transform(costs.subspan(y * width, width), &real_costs_[cell({0, y})],
                           [](Number cost) { return cost + 0.0; });  // which turns -0 into 0
  }
  if (are_costs(costs) && !has_blocked_tile(*this)) return;
  for_each_cell([&](Cell at) {
    const double cost = real_costs_[at];
    real_costs_[at] = is_open(at) ? cost : HUGE_VAL;
    if (!is_open(at) || (cost >= 0 && cost <= max_cost)) return;
    drop_costs();
    throw Error(say("the cell {} costs {}, and a cost is from 0 to {}", point(at), cost, max_cost));
  });
}

void Maze::assign_costs(std::span<const double> costs) { take_costs(costs); }
void Maze::assign_costs(std::span<const float> costs) { take_costs(costs); }
void Maze::assign_costs(std::span<const std::uint8_t> costs) { take_costs(costs); }

}  // namespace mazemill
