// Breadth-first search from both ends (Pohl 1971). The end with the smaller frontier advances one
// whole level at a time, so the first place where the two touch is on a shortest path.
#include <algorithm>
#include <array>

#include "solvers/observable.hpp"
#include "solvers/table.hpp"

namespace mazemill::solvers {
namespace {

// A cell's mark: which end has reached it, by which move, and whether it has been expanded.
enum Mark : std::uint8_t {
  move_bits = 3,
  from_start = 4,
  from_goal = 8,
  is_root = 16,
  is_expanded = 32,
};

// Every cell that one end has reached, in order. Those from `head` on are its frontier.
struct Front {
  Mark mark;
  std::vector<Cell> cells = {};
  std::size_t head = 0;
  std::size_t tail = 0;

  std::size_t waiting() const { return tail - head; }
};

class Bidirectional final : public Observable<Bidirectional> {
 public:
  void reserve(Size size) override {
    marks_.resize(Maze::slots_for(size));
    for (Front& front : fronts_) front.cells.resize(size.cells() + 1);
  }

  void prepare(const Maze& maze) override {
    maze_ = &maze;
    reserve(maze.size());
    std::ranges::fill(marks_, Mark{});
  }

  void search(const Query& query, Answer& answer, auto observe) {
    auto& [forward, backward] = fronts_;
    for (Front& front : fronts_) front.head = front.tail = 0;
    add_root(forward, maze_->cell(query.start));
    if (std::ranges::count(query.goals, query.start) > 0) {
      marks_[forward.cells[0]] = is_expanded;
      observe(forward.cells[0]);
      answer = {Status::solved, std::move(answer.path), 1, 1};
      return;
    }
    for (const Point goal : query.goals) add_root(backward, maze_->cell(goal));

    std::size_t peak = forward.waiting() + backward.waiting();
    for (bool met = false; !met && forward.waiting() > 0 && backward.waiting() > 0;) {
      // Ties go to the end that has done less, so that in a corridor the two take turns.
      const bool ahead = std::pair(forward.waiting(), forward.head) <=
                         std::pair(backward.waiting(), backward.head);
      std::size_t own_peak = 0;
      met = advance(ahead ? forward : backward, own_peak, answer, observe);
      peak = std::max(peak, own_peak + (ahead ? backward : forward).waiting());
    }
    answer.expanded += forward.head + backward.head;
    answer.peak_frontier = peak;
  }

  void forget() override {
    for (const Front& front : fronts_) {
      for (std::size_t i = 0; i < front.tail; ++i) marks_[front.cells[i]] = Mark{};
    }
  }

  bool expanded(Cell cell) const override { return (marks_[cell] & is_expanded) != 0; }

 private:
  void add_root(Front& front, Cell cell) {
    if (marks_[cell] != 0) return;
    marks_[cell] = static_cast<Mark>(front.mark | is_root);
    front.cells[front.tail++] = cell;
  }

  // Expands one level, and returns whether it touched the other end's cells.
  bool advance(Front& front, std::size_t& peak, Answer& answer, auto observe) {
    const unsigned other = (from_start | from_goal) ^ front.mark;
    for (const std::size_t level_end = front.tail; front.head < level_end;) {
      const Cell cell = front.cells[front.head++];
      marks_[cell] = static_cast<Mark>(marks_[cell] | is_expanded);
      observe(cell);
      const unsigned sides = maze_->sides(cell);
      for (const Move move : straight_moves) {
        const Cell next = maze_->neighbour(cell, move);
        const unsigned passable = 0 - ((sides >> index_of(move)) & 1U);
        const unsigned mark = marks_[next];
        if ((mark & other & passable) != 0) [[unlikely]] {
          const bool forward = front.mark == from_start;
          join(forward ? cell : next, forward ? move : opposite(move), answer);
          // The cell that was touched is taken from the other frontier.
          marks_[next] = static_cast<Mark>(mark | is_expanded);
          observe(next);
          answer.expanded = 1;
          return true;
        }
        const unsigned is_new = passable & static_cast<unsigned>(mark == 0);
        marks_[next] = static_cast<Mark>(mark | (is_new * (front.mark | index_of(move))));
        front.cells[front.tail] = next;
        front.tail += is_new;
      }
      peak = std::max(peak, front.waiting());
    }
    return false;
  }

  // Appends the moves that lead from a cell back to its root.
  void walk_to_root(Cell cell, std::vector<Move>& path) const {
    while ((marks_[cell] & is_root) == 0) {
      path.push_back(opposite(static_cast<Move>(marks_[cell] & move_bits)));
      cell = maze_->neighbour(cell, path.back());
    }
  }

  void join(Cell on_start_side, Move bridge, Answer& answer) const {
    walk_to_root(on_start_side, answer.path);
    std::ranges::reverse(answer.path);
    std::ranges::transform(answer.path, answer.path.begin(), opposite);
    answer.path.push_back(bridge);
    walk_to_root(maze_->neighbour(on_start_side, bridge), answer.path);
    answer.status = Status::solved;
  }

  const Maze* maze_ = nullptr;
  std::vector<Mark> marks_;
  std::array<Front, 2> fronts_{Front{from_start}, Front{from_goal}};
};

}  // namespace

SolverInfo bidirectional() {
  return {.name = "bidirectional",
          .summary = "breadth-first search from both ends",
          .optimal = true,
          .scratch_bytes_per_cell = 9,
          .make = [](const Arguments&, Moves) { return std::make_unique<Bidirectional>(); }};
}

}  // namespace mazemill::solvers
