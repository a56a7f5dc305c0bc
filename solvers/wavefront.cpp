// Breadth-first search that moves the whole frontier with bit operations. The maze is cut into
// patches of 32 by 32 cells, a word for each row, and each level visits only the patches that the
// wave is in. Levels alternate between the two colours of a chessboard, so a level reads only cells
// that it does not write and can update its patches in place, in any order.
//
// Highway compiles this file once for each instruction set. `expanded` is every cell of every level
// up to and including the goal's.
#include <algorithm>
#include <array>
#include <set>
#include <span>
#include <utility>

#include "solvers/goals.hpp"
#include "solvers/table.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solvers/wavefront.cpp"
#include <hwy/foreach_target.h>
// Must follow foreach_target.h.
#include "solvers/plane-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace mazemill::solvers::HWY_NAMESPACE {
namespace {

using Square = Plane<std::uint32_t>;
using Rows = Square::Rows;
using Vector = Square::Vector;
constexpr unsigned side = Square::side;

struct Patch {
  std::array<Square, 4> sides;
  std::array<Square, 2> move_in;  // the two bits of the move that entered each cell
};

class Wavefront final : public Solver {
 public:
  void reserve(Size size) override {
    forget();  // while its patches are still there
    // A border of patches that are never entered spares every test for the edge.
    stride_ = (size.width + side - 1) / side + 1;
    const std::size_t count = stride_ * ((size.height + side - 1) / side + 2);
    seen_.resize(count);
    patches_.resize(count);
    listed_at_.resize(count);
    states_.resize(count);
    for (auto* list : {&active_, &upcoming_}) list->resize(count + 1);
  }

  void prepare(const Maze& maze) override {
    maze_ = &maze;
    reserve(maze.size());
  }

  void solve(const Query& query, Answer& answer) override {
    const std::size_t first = patch_of(query.start);
    enter(first);
    seen_[first].row(query.start.y) = 1U << (query.start.x % side);
    const bool is_one_patch = maze_->width() <= int{side} && maze_->height() <= int{side};
    is_one_patch ? spread_in_one_patch(first, query) : spread_over_patches(first, query);

    if (const Point* goal = reached_goal(query)) trace(query.start, *goal, answer);
    Vector counts = hn::Zero(Rows());
    for (const std::size_t patch : entered_) {
      for (std::size_t k = 0; k < Square::vectors(); ++k)
        counts = hn::Add(counts, hn::PopulationCount(seen_[patch].load(k)));
    }
    answer.expanded = hn::GetLane(hn::SumOfLanes(Rows(), counts));
  }

  // The cells of a level are expanded all at once, so they are told in reading order.
  void solve_observed(const Query& query, Answer& answer, const SearchObserver& observe) override {
    solve(query, answer);
    std::vector<bool> is_told(maze_->slots());
    for (std::set<Cell> level{maze_->cell(query.start)}; !level.empty();) {
      for (const Cell cell : std::exchange(level, {})) {
        observe(cell);
        is_told[cell] = true;
        for (const Move move : straight_moves) {
          const Cell next = maze_->neighbour(cell, move);
          if (maze_->can_move(cell, move) && !is_told[next] && expanded(next)) level.insert(next);
        }
      }
    }
  }

  void forget() override {
    for (const std::size_t patch : entered_) {
      seen_[patch].clear();
      states_[patch] = State::untouched;
    }
    entered_.clear();
  }

  bool expanded(Cell cell) const override { return is_seen(maze_->point(cell)); }

 private:
  enum class State : std::uint8_t { untouched, entered };

  std::size_t patch_of(Point p) const { return (p.y / side + 1) * stride_ + p.x / side; }
  bool is_seen(Point p) const { return seen_[patch_of(p)].test(p.x, p.y) != 0; }

  const Point* reached_goal(const Query& query) const {
    for (const Point& goal : query.goals) {
      if (is_seen(goal)) return &goal;
    }
    return nullptr;
  }

  void mark_goals(const Query& query) {
    goals_.assign(seen_.size(), {});
    for (const Point goal : query.goals)
      goals_[patch_of(goal)].row(goal.y) |= 1U << (goal.x % side);
  }

  // Of many goals, only those in the patches that have just advanced are looked at.
  bool has_arrived(const Query& query, std::span<const std::size_t> advanced) const {
    if (query.goals.size() <= few_goals) return reached_goal(query) != nullptr;
    Vector reached = hn::Zero(Rows());
    for (const std::size_t patch : advanced) {
      for (std::size_t k = 0; k < Square::vectors(); ++k)
        reached = hn::Or(reached, hn::And(seen_[patch].load(k), goals_[patch].load(k)));
    }
    return lanes_set(reached) != 0;
  }

  // Turns a patch's cells into bits, when the wave first comes to it.
  void enter(std::size_t index) {
    entered_.push_back(index);
    Patch& patch = patches_[index];
    states_[index] = State::entered;
    for (Square& plane : patch.move_in) plane.clear();
    for (Square& plane : patch.sides) plane.clear();
    const Point corner{static_cast<int>(index % stride_ * side),
                       static_cast<int>((index / stride_ - 1) * side)};
    const std::uint32_t inside = ~0U >> std::max(corner.x + int{side} - maze_->width(), 0);
    const int rows = std::min<int>(side, maze_->height() - corner.y);
    const std::uint8_t* row = &maze_->bytes()[maze_->cell(corner)];
    const std::size_t row_length = maze_->offset(Move::down);
    for (int y = 0; y < rows; ++y, row += row_length) {
      for (const Move move : straight_moves)
        patch.sides[index_of(move)].row(y) = gather_32(row, bit_of(move)) & inside;
    }
  }

  // Adds the cells of one colour that have a seen neighbour. `colour` marks them in even rows.
  // Returns them all folded together, and tells those of the first and the last vector. On ARM a
  // vector cannot be a member of a struct.
  template <bool HasNeighbours>
  HWY_INLINE static Vector advance(Patch& patch, Square* seen, std::size_t stride, Vector colour,
                                   Vector& in_first, Vector& in_last) {
    const Rows rows;
    const std::size_t last = Square::vectors() - 1;
    Vector here = seen->load(0);
    // A lone patch may see its own far edge, since no side opens that way.
    Vector above =
        Square::above_first(seen->load(last), (HasNeighbours ? seen - stride : seen)->load(last));
    const Vector below_last =
        Square::below_last(here, (HasNeighbours ? seen + stride : seen)->load(0));

    Vector grown = hn::Zero(rows);
#pragma GCC unroll 8
    for (std::size_t k = 0; k <= last; ++k) {
      const Vector below = k < last ? seen->load(k + 1) : below_last;
      Vector left = hn::ShiftLeft<1>(here);
      Vector right = hn::ShiftRight<1>(here);
      if constexpr (HasNeighbours) {
        left = hn::Or(left, hn::ShiftRight<side - 1>(seen[-1].load(k)));
        right = hn::Or(right, hn::ShiftLeft<side - 1>(seen[1].load(k)));
      }
      const auto through = [&](Move move, Vector from) {
        return hn::And(from, patch.sides[index_of(move)].load(k));
      };
      const Vector from_left = through(Move::left, left);
      const Vector from_above = through(Move::up, above);
      const Vector sideways = hn::Or(from_left, through(Move::right, right));
      const Vector reached = hn::Or(sideways, hn::Or(from_above, through(Move::down, below)));
      const Vector fresh =
          hn::And(reached, hn::AndNot(here, k % 2 == 0 ? colour : hn::Not(colour)));
      seen->store(k, hn::Or(here, fresh));
      patch.move_in[0].add(k, hn::AndNot(sideways, fresh));
      patch.move_in[1].add(k, hn::And(fresh, hn::Or(from_left, hn::AndNot(sideways, from_above))));
      grown = hn::Or(grown, fresh);
      if (k == 0) in_first = fresh;
      in_last = fresh;
      above = here;
      here = below;
    }
    return grown;
  }

  static Vector colour_beside(Point start) {
    return hn::Set(Rows(), (start.x + start.y) % 2 == 0 ? 0xAAAAAAAA : 0x55555555);
  }

  // A bit for each lane that is not zero.
  static unsigned lanes_set(Vector v) {
    std::uint64_t bits = 0;
    hn::StoreMaskBits(Rows(), hn::Ne(v, hn::Zero(Rows())), reinterpret_cast<std::uint8_t*>(&bits));
    return bits;
  }

  void spread_in_one_patch(std::size_t index, const Query& query) {
    Patch& patch = patches_[index];
    Square* seen = &seen_[index];
    Vector unused = hn::Zero(Rows());
    for (Vector colour = colour_beside(query.start); reached_goal(query) == nullptr;
         colour = hn::Not(colour)) {
      if (lanes_set(advance<false>(patch, seen, 0, colour, unused, unused)) == 0) return;
    }
  }

  void spread_over_patches(std::size_t first, const Query& query) {
    const Rows rows;
    const std::size_t stride = stride_;
    std::uint64_t* listed_at = listed_at_.data();
    std::size_t* active = active_.data();
    std::size_t* upcoming = upcoming_.data();
    std::size_t count = 0;
    std::uint64_t level = ++level_;
    const auto list_if = [&](bool condition, std::size_t patch) {
      const std::size_t stamped = patch & (0 - std::size_t{condition});  // else patch 0, a border's
      upcoming[count] = patch;
      count += static_cast<std::size_t>(listed_at[stamped] < level);
      listed_at[stamped] = level;
    };
    listed_at[0] = level;
    list_if(true, first);
    for (const Move move : straight_moves) {
      if (maze_->can_move(maze_->cell(query.start), move))
        list_if(true, patch_of(query.start + step_of(move)));
    }

    if (query.goals.size() > few_goals) mark_goals(query);
    std::span<const std::size_t> advanced(&first, 1);
    for (Vector colour = colour_beside(query.start); count > 0 && !has_arrived(query, advanced);
         colour = hn::Not(colour)) {
      std::swap(active, upcoming);
      listed_at[0] = ++level;
      advanced = {active, std::exchange(count, 0)};
      for (const std::size_t index : advanced) {
        if (states_[index] == State::untouched) [[unlikely]] {
          if (!is_inside(index)) continue;
          enter(index);
        }
        Vector in_first = hn::Zero(rows);
        Vector in_last = hn::Zero(rows);
        const Vector grown =
            advance<true>(patches_[index], &seen_[index], stride, colour, in_first, in_last);
        // A neighbour is next only if a cell on the common edge has just been reached.
        list_if(lanes_set(grown) != 0, index);
        list_if(lanes_set(hn::ShiftLeft<side - 1>(grown)) != 0, index - 1);
        list_if(lanes_set(hn::ShiftRight<side - 1>(grown)) != 0, index + 1);
        list_if(lanes_set(in_first) % 2 != 0, index - stride);
        list_if(lanes_set(in_last) >> (hn::Lanes(rows) - 1) != 0, index + stride);
      }
    }
    level_ = level;
  }

  bool is_inside(std::size_t patch) const {
    return patch >= stride_ && patch + stride_ < seen_.size() && patch % stride_ != stride_ - 1;
  }

  void trace(Point start, Point goal, Answer& answer) const {
    for (Point at = goal; at != start;) {
      const auto& [low, high] = patches_[patch_of(at)].move_in;
      unsigned x = at.x % side;
      unsigned y = at.y % side;
      const Point corner{at.x - static_cast<int>(x), at.y - static_cast<int>(y)};
      const unsigned start_x = start.x - corner.x;
      const unsigned start_y = start.y - corner.y;
      do {
        const unsigned is_vertical = low.test(x, y);
        const unsigned is_forward = high.test(x, y);
        answer.path.push_back(static_cast<Move>(is_vertical + 2 * is_forward));
        const unsigned back = 1 - 2 * is_forward;
        x += back & (is_vertical - 1);
        y += back & (0 - is_vertical);
      } while ((x | y) < side && ((x ^ start_x) | (y ^ start_y)) != 0);
      at = corner + Point{static_cast<int>(x), static_cast<int>(y)};
    }
    std::ranges::reverse(answer.path);
    answer.status = Status::solved;
  }

  const Maze* maze_ = nullptr;
  std::size_t stride_ = 0;
  std::vector<Square> goals_;
  std::vector<Square> seen_;
  std::vector<Patch> patches_;
  std::vector<State> states_;
  std::uint64_t level_ = 0;  // counts on from search to search, so that the stamps need no clearing
  std::vector<std::uint64_t> listed_at_;  // the last level that each patch was listed for
  std::vector<std::size_t> entered_;
  std::vector<std::size_t> active_;
  std::vector<std::size_t> upcoming_;
};

}  // namespace

Solver* new_wavefront() { return new Wavefront; }

}  // namespace mazemill::solvers::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace mazemill::solvers {

HWY_EXPORT(new_wavefront);

SolverInfo wavefront() {
  return {.name = "wavefront",
          .summary = "breadth-first search that moves the whole frontier with vector instructions",
          .optimal = true,
          .scratch_bytes_per_cell = 1,
          .make = [](const Arguments&, Moves) {
            return std::unique_ptr<Solver>(HWY_DYNAMIC_DISPATCH(new_wavefront)());
          }};
}

}  // namespace mazemill::solvers
#endif
