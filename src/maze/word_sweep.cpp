// Spreads from a cell by shifting rows of bits. Highway compiles this for each instruction set.
#include "maze/word_sweep.hpp"

#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "maze/word_sweep.cpp"
#include <hwy/foreach_target.h>
// Must follow foreach_target.h.
#include "solvers/plane-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace mazemill::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using solvers::HWY_NAMESPACE::Plane;

enum class Step : std::uint8_t { moved, met, died };

template <class Word>
HWY_INLINE void load_tiles(const BitGrid& open, Plane<Word>& unswept) {
  unswept.clear();
  for (int y = 0; y < open.size().height; ++y) unswept.row(y) = open.words()[y];
}

template <class Word>
HWY_INLINE void begin_at(Point start, Plane<Word>& level, Plane<Word>& unswept) {
  level.clear();
  unswept.row(start.y) ^= level.row(start.y) = Word{1} << start.x;
}

// Moves a level on, unless it touches the other or has nowhere to go.
template <class Word>
HWY_INLINE Step advance(Plane<Word>& level, const Plane<Word>& other, Plane<Word>& unswept) {
  using Square = Plane<Word>;
  const typename Square::Rows rows;
  const auto none = hn::Zero(rows);
  const std::size_t last = Square::vectors() - 1;
  Square next;
  auto any = none;
  auto touched = none;
#pragma GCC unroll 16
  for (std::size_t k = 0; k <= last; ++k) {
    const auto here = level.load(k);
    const auto above = k > 0 ? level.load(k - 1) : Square::above_first(level.load(last), none);
    const auto below = k < last ? level.load(k + 1) : Square::below_last(level.load(0), none);
    const auto around =
        hn::Or(hn::Or(hn::Add(here, here), hn::ShiftRight<1>(here)), hn::Or(above, below));
    next.store(k, hn::And(around, unswept.load(k)));
    unswept.store(k, hn::AndNot(around, unswept.load(k)));
    any = hn::Or(any, next.load(k));
    touched = hn::Or(touched, hn::And(around, other.load(k)));
  }
  if (!hn::AllTrue(rows, hn::Eq(touched, none))) return Step::met;
  if (hn::AllTrue(rows, hn::Eq(any, none))) return Step::died;
#pragma GCC unroll 16
  for (std::size_t k = 0; k <= last; ++k) level.store(k, next.load(k));
  return Step::moved;
}

template <class Word>
Farthest farthest_in(const BitGrid& open, Point start) {
  Plane<Word> unswept;
  Plane<Word> level;
  Plane<Word> nothing;
  load_tiles(open, unswept);
  begin_at(start, level, unswept);
  nothing.clear();
  std::uint64_t distance = 0;
  while (advance(level, nothing, unswept) == Step::moved) ++distance;
  int y = 0;
  while (level.row(y) == 0) ++y;
  return {{std::countr_zero(level.row(y)), y}, distance};
}

// From both ends by turns, so that a pocket at either one ends it soon.
template <class Word>
std::optional<std::uint64_t> distance_in(const BitGrid& open, Point start, Point goal) {
  Plane<Word> unswept;
  Plane<Word> forward;
  Plane<Word> backward;
  load_tiles(open, unswept);
  begin_at(start, forward, unswept);
  begin_at(goal, backward, unswept);
  for (std::uint64_t distance = 1;; ++distance) {
    Step step = advance(forward, backward, unswept);
    if (step == Step::moved) {
      step = advance(backward, forward, unswept);
      ++distance;
    }
    if (step != Step::moved) return step == Step::met ? std::optional(distance) : std::nullopt;
  }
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

}  // namespace mazemill::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mazemill {

HWY_EXPORT(farthest_on_target);
HWY_EXPORT(distance_on_target);

Farthest farthest_by_words(const BitGrid& open, Point start) {
  return HWY_DYNAMIC_DISPATCH(farthest_on_target)(open, start);
}

std::optional<std::uint64_t> distance_by_words(const BitGrid& open, Point start, Point goal) {
  return start == goal ? 0 : HWY_DYNAMIC_DISPATCH(distance_on_target)(open, start, goal);
}

}  // namespace mazemill
#endif
