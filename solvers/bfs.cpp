// Breadth-first search (Moore 1959), without a branch that depends on the maze. A cell is marked
// when it leaves the queue, so it may be queued more than once; the order of first visits, and so
// the path, is the textbook's.
#include <algorithm>

#include "solvers/children.hpp"
#include "solvers/queue_gauge.hpp"
#include "solvers/table.hpp"

namespace mazemill::solvers {
namespace {

// The loop knows neither its depth nor which cells are new, so for an observer they are found here.
class StepTeller {
 public:
  StepTeller(const Maze& maze, const Order& order, Cell start, const SearchObserver& observe)
      : maze_(maze), order_(order), observe_(observe), depths_(maze.slots(), -1) {
    reach(start, 0);
  }

  void operator()(Cell cell, bool is_goal) {
    observe_.step({true, cell, static_cast<double>(depths_[cell]), 0});
    for (const Move move : order_) {
      if (!is_goal && maze_.can_move(cell, move))
        reach(maze_.neighbour(cell, move), depths_[cell] + 1);
    }
  }

 private:
  void reach(Cell cell, std::int32_t depth) {
    if (depths_[cell] < 0)
      observe_.step({false, cell, static_cast<double>(depths_[cell] = depth), 0});
  }

  const Maze& maze_;
  const Order& order_;
  const SearchObserver& observe_;
  std::vector<std::int32_t> depths_;
};

template <class Entry, class Time>
class BreadthFirst {
 public:
  explicit BreadthFirst(const Order& order) : order_(order), queue_(4096) {
    for (std::size_t row = 0; row < Table::rows; ++row)
      ticks_[row] = row % Table::byte_values >= Trail::fresh_bit ? Now{1, 1, 1, 1} : Now{};
  }

  /// Returns false if the queue grows too long for `Time`.
  bool search(Trail& trail, const Query& query, Answer& answer, auto tell) {
    children_.build(trail.maze(), order_);
    std::uint8_t* cells = trail.bytes();
    queue_[0] = Table::root(trail.begin(query));
    gauge_.restart();
    for (std::ptrdiff_t tail = 1; tail <= Gauge::longest_queue;) {
      Entry* queue = queue_.data();
      Time* queued_at = gauge_.room_for(queue_.size());
      // A step adds at most three entries, so this many need no test for room. It unrolls evenly.
      const std::ptrdiff_t pause =
          std::min((std::ssize(queue_) - tail) / 16 * 4, Gauge::longest_stretch);
      std::ptrdiff_t head = 0;
      Now now{};
#pragma GCC unroll 4
      while (head != pause) {
        const Entry entry = queue[head];
        const std::size_t cell = Table::cell_of(entry);
        const std::size_t row = Table::row_of(entry, cells[cell]);
        cells[cell] = children_.byte(row);
        gauge_.note_turn(head, now += ticks_[row]);
        if (children_.fresh(row) != 0) tell(cell, children_.count(row) < 0);
        children_.write(entry, row, queue + tail);
        std::memcpy(queued_at + tail, &now, sizeof now);
        tail += children_.count(row);
        if (++head >= tail) [[unlikely]] {
          break;
        }
      }
      answer.expanded += now[0];
      gauge_.end_stretch(head);
      if (head >= tail) {
        const bool is_at_goal = tail < 0;
        answer.peak_frontier = gauge_.peak(
            head, is_at_goal ? tail - Table::at_goal : tail, now[0],
            [&](std::ptrdiff_t i) { return trail.count_once(Table::cell_of(queue[i])); });
        if (is_at_goal) trail.trace(Table::cell_of(queue[head - 1]), answer);
        return true;
      }
      gauge_.slide(head, tail -= head, now[0]);
      slide_to_front(queue_, queue + head, tail);
    }
    return false;
  }

 private:
  using Table = Children<Entry>;
  using Gauge = QueueGauge<Time>;
  using Now = typename Gauge::Now;

  Order order_;
  Table children_;
  std::array<Now, Table::rows> ticks_{};  // 1 for a first visit
  Gauge gauge_;
  std::vector<Entry> queue_;
};

// Narrow entries and times are faster. They are enough unless the maze or its frontier is huge.
class NarrowOrWide final : public TrailSolver<NarrowOrWide> {
 public:
  explicit NarrowOrWide(const Order& order) : order_(order), narrow_(order), wide_(order) {}

  void walk(Trail& trail, const Query& query, Answer& answer, Unobserved /*observe*/) {
    const auto silence = [](Cell, bool) {};
    if (Children<std::uint32_t>::can_address(trail.maze())) {
      if (narrow_.search(trail, query, answer, silence)) return;
      trail.copy(trail.maze());
      answer.clear();
    }
    wide_.search(trail, query, answer, silence);
  }

  void walk(Trail& trail, const Query& query, Answer& answer, const SearchObserver& observe) {
    const Maze& maze = trail.maze();
    wide_.search(trail, query, answer, StepTeller(maze, order_, maze.cell(query.start), observe));
  }

 private:
  Order order_;
  BreadthFirst<std::uint32_t, std::int16_t> narrow_;
  BreadthFirst<std::uint64_t, std::int32_t> wide_;
};

}  // namespace

SolverInfo bfs() {
  return {.name = "bfs",
          .summary = "breadth-first search",
          .optimal = true,
          .scratch_bytes_per_cell = 1,
          .parameters = {order_parameter()},
          .make = [](const Arguments& arguments, Moves) {
            return std::make_unique<NarrowOrWide>(order_from(arguments));
          }};
}

}  // namespace mazemill::solvers
