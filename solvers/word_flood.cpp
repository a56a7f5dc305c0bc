// Spreads from a cell by shifting rows of bits. Highway compiles this for each instruction set.
#include "solvers/word_flood.hpp"

#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solvers/word_flood.cpp"
#include <hwy/foreach_target.h>
// Must follow foreach_target.h.
#include "solvers/plane-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace mazemill::solvers::HWY_NAMESPACE {
namespace {

template <class Word>
HWY_INLINE Plane<Word> plane_of(const BitGrid& open) {
  Plane<Word> plane;
  const std::span<const std::uint64_t> rows = open.words();
#pragma GCC unroll 64
  for (unsigned y = 0; y < Plane<Word>::side; ++y) plane.row(y) = y < rows.size() ? rows[y] : 0;
  return plane;
}

template <class Word>
HWY_INLINE Plane<Word> plane_of(Point cell) {
  // By a comparison, since a vector's load would have to wait for a store of one row.
  const typename Plane<Word>::Rows rows;
  const auto bit = hn::Set(rows, Word{1} << cell.x);
  const auto place = hn::Set(rows, Plane<Word>::word_of(cell.y));
  const std::size_t vectors = Plane<Word>::vectors();
  Plane<Word> plane;
#pragma GCC unroll 16
  for (std::size_t k = 0; k < vectors; ++k)
    plane.store(k, hn::IfThenElseZero(hn::Eq(hn::Iota(rows, k * plane.lanes()), place), bit));
  return plane;
}

template <class Word>
HWY_INLINE bool overlap(const Plane<Word>& one, const Plane<Word>& other) {
  const typename Plane<Word>::Rows rows;
  const std::size_t vectors = Plane<Word>::vectors();
  auto both = hn::Zero(rows);
#pragma GCC unroll 16
  for (std::size_t k = 0; k < vectors; ++k)
    both = hn::Or(both, hn::And(one.load(k), other.load(k)));
  return !hn::AllTrue(rows, hn::Eq(both, hn::Zero(rows)));
}

template <class Word>
HWY_INLINE bool is_empty(const Plane<Word>& level) {
  return !overlap(level, level);
}

// Floods a level, and returns the unflooded cells beside it.
template <class Word>
HWY_INLINE Plane<Word> after(const Plane<Word>& level, Plane<Word>& unflooded) {
  using Square = Plane<Word>;
  const auto none = hn::Zero(typename Square::Rows());
  const std::size_t last = Square::vectors() - 1;
  Square next;
#pragma GCC unroll 16
  for (std::size_t k = 0; k <= last; ++k) {
    const auto here = level.load(k);
    const auto above = k > 0 ? level.load(k - 1) : Square::above_first(level.load(last), none);
    const auto below = k < last ? level.load(k + 1) : Square::below_last(level.load(0), none);
    const auto around =
        hn::Or(hn::Or(hn::Add(here, here), hn::ShiftRight<1>(here)), hn::Or(above, below));
    unflooded.store(k, hn::AndNot(here, unflooded.load(k)));
    next.store(k, hn::And(around, unflooded.load(k)));
  }
  return next;
}

template <class Word>
Farthest farthest_in(const BitGrid& open, Point start) {
  Plane<Word> unflooded = plane_of<Word>(open);
  Plane<Word> level = plane_of<Word>(start);
  std::uint64_t distance = 0;
  for (Plane<Word> next; !is_empty(next = after(level, unflooded)); level = next) ++distance;
  int y = 0;
  while (level.row(y) == 0) ++y;
  return {{std::countr_zero(level.row(y)), y}, distance};
}

// From both ends, so that a pocket at either one ends it soon. On a grid, the ends alone tell
// whether the distance is odd; once it is even, the two levels meet on a cell.
template <class Word>
std::optional<std::uint64_t> distance_in(const BitGrid& open, Point start, Point goal) {
  Plane<Word> unflooded = plane_of<Word>(open);
  Plane<Word> forward = plane_of<Word>(start);
  Plane<Word> backward = plane_of<Word>(goal);
  std::uint64_t distance = (start.x + start.y + goal.x + goal.y) % 2;
  if (distance == 1) forward = after(forward, unflooded);
  for (; !overlap(forward, backward); distance += 2) {
    if (is_empty(forward) || is_empty(backward)) return std::nullopt;
    forward = after(forward, unflooded);
    backward = after(backward, unflooded);
  }
  return distance;
}

bool is_narrow(const BitGrid& open) { return open.size().width <= 32 && open.size().height <= 32; }

}  // namespace

Farthest farthest_on_target(const BitGrid& open, Point start) {
  return (is_narrow(open) ? farthest_in<std::uint32_t> : farthest_in<std::uint64_t>)(open, start);
}

std::optional<std::uint64_t> distance_on_target(const BitGrid& open, Point start, Point goal) {
  return (is_narrow(open) ? distance_in<std::uint32_t> : distance_in<std::uint64_t>)(open, start,
                                                                                     goal);
}

}  // namespace mazemill::solvers::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mazemill::solvers {

HWY_EXPORT(farthest_on_target);
HWY_EXPORT(distance_on_target);

Farthest farthest_by_words(const BitGrid& open, Point start) {
  return HWY_DYNAMIC_DISPATCH(farthest_on_target)(open, start);
}

std::optional<std::uint64_t> distance_by_words(const BitGrid& open, Point start, Point goal) {
  return HWY_DYNAMIC_DISPATCH(distance_on_target)(open, start, goal);
}

}  // namespace mazemill::solvers
#endif
