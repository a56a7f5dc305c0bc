// Fast sweeping (Zhao 2005) on a graph. A vector holds one slot of several mazes. Each sweep goes
// another way and lowers every cell to the best offer of its neighbours, until one changes
// nothing. The arithmetic is exact in the same way on every instruction set.
#include "solvers/lanes.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <memory>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solvers/lanes.cpp"
#include <hwy/foreach_target.h>
// Must follow foreach_target.h.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace mazemill::solvers::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr double far = std::numeric_limits<double>::infinity();
using Tag = hn::CappedTag<double, 8>;

// A sweep goes along a line of cells, and then onward to the next line.
struct Way {
  Move along;
  Move onward;
};

// Rows and columns take turns, since one sweep follows a zigzag of diagonals only onward. Paths
// from the top left are the usual ones, and are served first.
constexpr std::array<Way, 8> ways{{{Move::right, Move::down},
                                   {Move::down, Move::right},
                                   {Move::left, Move::down},
                                   {Move::up, Move::right},
                                   {Move::right, Move::down},
                                   {Move::down, Move::right},
                                   {Move::left, Move::up},
                                   {Move::up, Move::left}}};

// For each slot, a vector of the cheapest known ways to it, and one of its own costs.
template <bool HasDiagonals>
class Sheaf {
 public:
  Sheaf(const Maze& any, double diagonal_cost, Lanes::Space& space)
      : shape_(any), diagonal_cost_(diagonal_cost), space_(space) {
    constexpr std::size_t alignment = 64;
    space.numbers.resize(any.slots() * pitch() + alignment);
    void* first = space.numbers.data();
    std::size_t room = space.numbers.size() * sizeof(double);
    slots_ = static_cast<double*>(std::align(alignment, 1, first, room));
    space.onward.resize(any.slots());
    space.queue.resize(any.slots());
  }

  static std::size_t lanes() { return hn::Lanes(Tag()); }

  void solve(std::span<const Lanes::Job> jobs) {
    load(jobs);
    // Each turn of a path may take a sweep. With more than this, a queue is the faster.
    const int most_sweeps = 8 + (shape_.width() + shape_.height()) / 2;
    unsigned unsettled = ~0U;
    for (int turn = 0; turn < most_sweeps && unsettled != 0; ++turn)
      unsettled = sweep(ways[turn % ways.size()]);
    for (std::size_t lane = 0; lane < jobs.size(); ++lane) {
      jobs[lane].answer.clear();
      if ((unsettled >> lane) % 2 == 0) {
        trace(jobs[lane], slots_ + lane);
      } else {
        jobs[lane].answer.status = Status::gave_up;
      }
    }
  }

 private:
  static std::ptrdiff_t pitch() { return 2 * static_cast<std::ptrdiff_t>(lanes()); }

  void load(std::span<const Lanes::Job> jobs) {
    const Tag tag;
    // A lane with no job keeps whatever costs it had, and no way ever leads to its cells.
    for (std::size_t slot = 0; slot < shape_.slots(); ++slot)
      hn::Store(hn::Set(tag, far), tag, slots_ + slot * pitch());
    for (double* lane = slots_; const Lanes::Job& job : jobs) {
      double* costs = lane + lanes();
#pragma GCC unroll 4
      for (const double cost : job.maze.real_costs()) *std::exchange(costs, costs + pitch()) = cost;
      for (const double cost : job.maze.whole_costs())
        *std::exchange(costs, costs + pitch()) = cost > 0 ? cost : far;
      lane[job.maze.cell(job.query.start) * pitch()] = 0;
      ++lane;
    }
  }

  // Returns a bit for each lane that it has changed.
  unsigned sweep(Way way) {
    const Tag tag;
    const hn::RebindToUnsigned<Tag> bits;
    const auto leap = [&](Move move) {
      return static_cast<std::int32_t>(shape_.offset(move)) * pitch();
    };
    const auto cells = [&](Move move) {
      return step_of(move).x != 0 ? shape_.width() : shape_.height();
    };
    const std::ptrdiff_t step = leap(way.along);
    const std::ptrdiff_t line = leap(way.onward);
    const std::ptrdiff_t span = cells(way.along) * step;
    const Point heading = step_of(way.along) + step_of(way.onward);
    const Point last = shape_.size().last();
    double* first =
        slots_ + shape_.cell({heading.x > 0 ? 0 : last.x, heading.y > 0 ? 0 : last.y}) * pitch();
    const auto length = hn::Set(tag, diagonal_cost_);
    auto changes = hn::Zero(bits);
    for (int left = cells(way.onward); left > 0; --left, first += line) {
      // A flank is the better of the two cells beside a cell, in the lines before and after.
      auto behind = hn::Set(tag, far);
      auto flank_behind = behind;
      auto flank = hn::Min(hn::Load(tag, first - line), hn::Load(tag, first + line));
      auto old = hn::Load(tag, first);
      for (double* at = first; at != first + span; at += step) {
        const auto cost = hn::Load(tag, at + lanes());
        const auto ahead = hn::Load(tag, at + step);
        const auto flank_ahead =
            hn::Min(hn::Load(tag, at + step - line), hn::Load(tag, at + step + line));
        auto best = hn::Min(old, hn::Add(hn::Min(flank, ahead), cost));
        if constexpr (HasDiagonals)
          best = hn::Min(best, hn::Add(hn::Min(flank_behind, flank_ahead), hn::Mul(cost, length)));
        // This comes last, since each cell has to wait for it.
        behind = hn::Min(best, hn::Add(behind, cost));
        changes = hn::Or(changes, hn::BitCast(bits, hn::Xor(behind, old)));
        hn::Store(behind, tag, at);
        old = ahead;
        flank_behind = flank;
        flank = flank_ahead;
      }
    }
    std::array<std::uint8_t, 8> flags{};
    hn::StoreMaskBits(bits, hn::Ne(changes, hn::Zero(bits)), flags.data());
    return flags[0];
  }

  // Breadth first from the goal, over the moves that account for a cell's cost exactly. Merely
  // walking downhill could go round and round where cells cost nothing.
  void trace(const Lanes::Job& job, const double* lane) {
    constexpr unsigned move_count = HasDiagonals ? 8 : 4;
    constexpr std::uint8_t unseen = 0xFF;
    const auto way_to = [&](Cell cell) { return lane[cell * pitch()]; };
    Cell goal = shape_.cell(job.query.goals.front());
    for (const Point other : job.query.goals) {
      if (way_to(shape_.cell(other)) < way_to(goal)) goal = shape_.cell(other);
    }
    if (way_to(goal) == far) return;

    const Cell start = shape_.cell(job.query.start);
    std::ranges::fill(space_.onward, unseen);
    std::uint8_t* onward = space_.onward.data();
    Cell* tail = space_.queue.data();
    onward[*tail++ = goal] = 0;
    for (const Cell* head = space_.queue.data(); *head != start; ++head) {
      const Cell cell = *head;
      const double cost = lane[cell * pitch() + lanes()];
      unsigned exact = 0;
#pragma GCC unroll 8
      for (unsigned i = 0; i < move_count; ++i) {
        const double offer = way_to(cell - shape_.offset(static_cast<Move>(i))) +
                             (i < 4 ? cost : cost * diagonal_cost_);
        exact |= static_cast<unsigned>(offer <= way_to(cell)) << i;
      }
      for (; exact != 0; exact &= exact - 1) {
        const int move = std::countr_zero(exact);
        const Cell before = cell - shape_.offset(static_cast<Move>(move));
        if (onward[before] == unseen) onward[*tail++ = before] = move;
      }
    }
    std::vector<Move>& path = job.answer.path;
    for (Cell at = start; at != goal; at += shape_.offset(path.back()))
      path.push_back(static_cast<Move>(onward[at]));
    job.answer.status = Status::solved;
  }

  const Maze& shape_;
  double diagonal_cost_;
  Lanes::Space& space_;
  double* slots_;
};

template <bool HasDiagonals>
void solve_in_sheaves(std::span<const Lanes::Job> jobs, double diagonal_cost, Lanes::Space& space) {
  Sheaf<HasDiagonals> sheaf(jobs.front().maze, diagonal_cost, space);
  for (std::size_t first = 0; first < jobs.size(); first += sheaf.lanes())
    sheaf.solve(jobs.subspan(first, std::min(sheaf.lanes(), jobs.size() - first)));
}

}  // namespace

void solve_on_target(std::span<const Lanes::Job> jobs, const Movement& movement,
                     Lanes::Space& space) {
  (movement.has_diagonals() ? solve_in_sheaves<true>
                            : solve_in_sheaves<false>)(jobs, movement.diagonal_cost, space);
}

}  // namespace mazemill::solvers::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mazemill::solvers {

HWY_EXPORT(solve_on_target);

// A sweep sees a wall only as an infinite cost, so no rule for corners may come into play.
bool Lanes::suit(const Maze& maze, const Movement& movement) {
  const std::uint64_t cells = maze.size().cells();
  if (!maze.has_costs() || maze.kind() != Kind::tiles || cells > most_cells ||
      movement.cost_rule != CostRule::enter)
    return false;
  std::uint16_t open = 0;
  for (const std::uint8_t byte : maze.bytes()) open += byte / Maze::open_bit;
  const bool has_corner_rule = movement.has_diagonals() && movement.diagonal != Diagonal::squeeze;
  constexpr std::uint64_t cells_for_each_wall = 4;  // among more walls, most paths wind too much
  return has_corner_rule ? open == cells : (cells - open) * cells_for_each_wall <= cells;
}

void Lanes::solve(std::span<const Job> jobs, const Movement& movement) {
  if (!jobs.empty()) HWY_DYNAMIC_DISPATCH(solve_on_target)(jobs, movement, space_);
}

}  // namespace mazemill::solvers
#endif
