// The minimum detour search (Hadlock 1977), 64 cells at a time. A path is as long as the straight
// way plus twice its detours, which are its moves against the general direction. Level k is the
// cells that k detours reach. One pass over the rows finds it, since an addition carries a bit
// along a whole run of open sides. On open ground a few levels cross any distance.
//
// Carries run rightward, so the search starts from whichever end is on the left.
#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <span>
#include <utility>
#include <vector>

#include "mazemill/scratch.hpp"
#include "solvers/methods.hpp"
#include "solvers/observable.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solvers/detours.cpp"
#include <hwy/foreach_target.h>
// Must follow foreach_target.h.
#include "solvers/plane-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace mazemill::solvers::HWY_NAMESPACE {
namespace {

// With more levels still to come, a plain wave is as fast.
constexpr int most_levels_to_come = 56;
// A start may lie in a pocket, so the pace of a search is judged as if it had come this much
// farther.
constexpr int head_start = 32;

// 64 cells of a row. Rows follow each other in the general direction, which may be up.
struct Word {
  std::uint64_t open_to_left = 0;
  std::uint64_t open_to_row_before = 0;
  std::uint64_t seen = 0;
  std::uint64_t latest = 0;  // those of the last level that passed here
  std::uint64_t entered_vertically = 0;
  std::uint64_t entered_by_detour = 0;
};

// The part of the maze that is searched. Its x and y count along the general direction.
struct Window {
  Point corner;
  Size size;
  Move onward = Move::down;
  int most_detours = 0;  // a path with no more cannot leave it

  Window() = default;
  Window(const Maze& maze, Point from, Point to)
      : onward(to.y < from.y ? Move::up : Move::down),
        most_detours(
            std::min(to.x - from.x + std::abs(to.y - from.y) + 4, 2 * most_levels_to_come)) {
    const int left = std::max(from.x - most_detours, 0);
    const int right = std::min(to.x + most_detours, maze.width() - 1);
    const int top = std::max(std::min(from.y, to.y) - most_detours, 0);
    const int bottom = std::min(std::max(from.y, to.y) + most_detours, maze.height() - 1);
    corner = {left, onward == Move::down ? top : bottom};
    size = {right - left + 1, bottom - top + 1};
  }

  Point inside(Point p) const { return {p.x - corner.x, (p.y - corner.y) * step_of(onward).y}; }
  Point in_maze(Point p) const { return corner + Point{p.x, p.y * step_of(onward).y}; }
};

// The rows that a level is in, and the greatest x + y of any so far.
struct Level {
  int first;
  int last;
  int farthest;
};

class Detours final : public Observable<Detours> {
 public:
  void reserve(Size size) override { make_room(size); }
  void prepare(const Maze& maze) override { maze_ = &maze; }

  void search(const Query& query, Answer& answer, auto observe) {
    const bool is_backward = query.goals.front().x < query.start.x;
    const Point left_end = is_backward ? query.goals.front() : query.start;
    const Point right_end = is_backward ? query.start : query.goals.front();
    window_ = Window(*maze_, left_end, right_end);
    make_room(window_.size);
    const Point from = window_.inside(left_end);
    const Point to = window_.inside(right_end);
    const int straight = to.x - from.x + to.y - from.y;

    Level level = first_level(from, observe);
    int detours = 0;
    for (; !is_seen(to); ++detours) {
      // The rest of the way is taken to go at the pace of the part behind.
      const std::int64_t behind = level.farthest - from.x - from.y + head_start;
      if (level.last < level.first || detours == window_.most_detours ||
          (detours + 1) * (straight - behind) > most_levels_to_come * behind) {
        answer.status = Status::gave_up;
        return;
      }
      level = spread({std::max(level.first - 1, 0), level.last + 1, level.farthest}, observe);
    }
    trace(to, straight + 2 * detours, is_backward, answer);
    for (const Word& word : std::span(row(first_loaded_), row(last_loaded_ + 1)))
      answer.expanded += std::popcount(word.seen);
  }

  bool expanded(Cell cell) const override {
    const Point p = window_.inside(maze_->point(cell));
    return window_.size.contains(p) && is_seen(p);
  }

 private:
  // An empty row lies above and below, and an empty word after each.
  void make_room(Size size) {
    stride_ = (size.width + 63) / 64 + 1;
    const std::size_t count = stride_ * (size.height + 2);
    if (words_.size() < count) resize_scratch(words_, count);
  }

  Word* row(int y) { return words_.data() + (y + 1) * stride_; }
  bool is_seen(Point p) const {
    if (p.y < first_loaded_ || p.y > last_loaded_) return false;
    return ((words_[(p.y + 1) * stride_ + p.x / 64].seen >> (p.x % 64)) & 1U) != 0;
  }

  // Rows become bits only when a level comes near, so giving up early costs little.
  void load(int y) {
    Word* word = row(y);
    const int width = y < 0 || y == window_.size.height ? 0 : window_.size.width;
    const unsigned before = bit_of(opposite(window_.onward));
    for (int x = 0; x < width; x += 64) {
      const std::uint8_t* cells = &maze_->bytes()[maze_->cell(window_.in_maze({x, y}))];
      const auto gather = [&](unsigned flag) {
        const std::uint64_t high = x + 32 < width ? gather_32(cells + 32, flag) : 0;
        return (gather_32(cells, flag) | (high << 32)) &
               (~std::uint64_t{0} >> std::max(x + 64 - width, 0));
      };
      *word++ = {gather(bit_of(Move::left)), gather(before)};
    }
    for (; word != row(y + 1); ++word) *word = {};
  }

  // The first cell is entered like any other, through a side that is opened for a moment.
  Level first_level(Point from, auto observe) {
    load(first_loaded_ = from.y - 1);
    load(last_loaded_ = from.y);
    Word& word = row(from.y)[from.x / 64];
    Word& before = row(from.y - 1)[from.x / 64];
    before.latest = std::uint64_t{1} << (from.x % 64);
    const std::uint64_t sides = std::exchange(word.open_to_row_before, before.latest);
    const Level level = spread({from.y, from.y, 0}, observe);
    word.open_to_row_before = sides;
    before.latest = 0;
    return level;
  }

  // Finds the level that starts in these rows, and goes on below them for as long as it can.
  Level spread(Level rows, auto observe) {
    if (first_loaded_ == rows.first) load(--first_loaded_);
    const std::ptrdiff_t stride = stride_;
    const auto [width, height] = window_.size;
    Level found{height, -1, rows.farthest};
    for (int y = rows.first; y < height && y <= std::max(rows.last, found.last + 1); ++y) {
      if (last_loaded_ == y) load(++last_loaded_);
      std::uint64_t carry = 0;
      int rightmost = -1;
      Word* word = row(y);
      for (int x = 0; x < width; x += 64, ++word) {
        const std::uint64_t onward = word[-stride].latest & word->open_to_row_before;
        const std::uint64_t vertical =
            onward | (word[stride].latest & word[stride].open_to_row_before);
        const std::uint64_t from_next_word = (word[1].latest & word[1].open_to_left) << 63;
        if ((vertical | from_next_word | word->latest | carry) == 0) continue;
        const std::uint64_t leftward = ((word->latest & word->open_to_left) >> 1) | from_next_word;
        const std::uint64_t seeds = (vertical | leftward) & ~word->seen;
        const std::uint64_t passable = word->open_to_left & ~word->seen;
        const std::uint64_t starts = ((seeds << 1) | carry) & passable;
        const std::uint64_t fresh = seeds | starts | (((passable + starts) ^ passable) & passable);
        word->seen |= fresh;
        word->latest = fresh;
        word->entered_vertically |= seeds & vertical;
        word->entered_by_detour |= seeds & ~onward;
        carry = fresh >> 63;
        rightmost = fresh != 0 ? x + 63 - std::countl_zero(fresh) : rightmost;
        tell(fresh, {x, y}, observe);
      }
      if (rightmost >= 0)
        found = {std::min(found.first, y), y, std::max(found.farthest, rightmost + y)};
    }
    return found;
  }

  void tell(std::uint64_t /*cells*/, Point /*first*/, Unobserved /*observe*/) const {}
  void tell(std::uint64_t cells, Point first, const SearchObserver& observe) const {
    for (; cells != 0; cells &= cells - 1)
      observe(maze_->cell(window_.in_maze(first + Point{std::countr_zero(cells), 0})));
  }

  void trace(Point at, int length, bool is_backward, Answer& answer) const {
    const std::array<Move, 4> moves{Move::right, window_.onward, Move::left,
                                    opposite(window_.onward)};
    const std::ptrdiff_t row_bits = 64 * stride_;
    const std::array<std::ptrdiff_t, 4> step_back{-1, -row_bits, 1, row_bits};
    std::size_t bit = (at.y + 1) * row_bits + at.x;
    answer.path.resize(length);
    Move* path = answer.path.data();
    for (int i = 0; i < length; ++i) {
      const Word& word = words_[bit / 64];
      const unsigned way = ((word.entered_vertically >> (bit % 64)) & 1U) +
                           2 * ((word.entered_by_detour >> (bit % 64)) & 1U);
      path[is_backward ? i : length - 1 - i] = is_backward ? opposite(moves[way]) : moves[way];
      bit += step_back[way];
    }
    answer.status = Status::solved;
  }

  const Maze* maze_ = nullptr;
  Window window_;
  std::ptrdiff_t stride_ = 0;
  std::vector<Word> words_;
  int first_loaded_ = 0;
  int last_loaded_ = 0;
};

}  // namespace

Solver* new_detours() { return new Detours; }

}  // namespace mazemill::solvers::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mazemill::solvers {

HWY_EXPORT(new_detours);

std::unique_ptr<Solver> make_detours() {
  return std::unique_ptr<Solver>(HWY_DYNAMIC_DISPATCH(new_detours)());
}

}  // namespace mazemill::solvers
#endif
