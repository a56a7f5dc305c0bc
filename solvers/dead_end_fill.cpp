// Dead-end filling: wall up every dead end that is not an end of the query, and those that this
// makes, until none is left. In a perfect maze only the path remains. Loops survive filling, so a
// breadth-first search of what remains finishes the job. `expanded` is cells filled plus searched.
#include <bit>

#include "solvers/observable.hpp"
#include "solvers/table.hpp"

namespace mazemill::solvers {
namespace {

class DeadEndFill final : public Observable<DeadEndFill> {
 public:
  void reserve(Size size) override {
    remains_.reset(Kind::tiles, size);
    search_->reserve(size);
  }

  void prepare(const Maze& maze) override { maze_ = &maze; }

  void search(const Query& query, Answer& answer, auto observe) {
    remains_ = *maze_;
    flip_ends(query);
    const std::uint64_t filled = fill(observe);
    flip_ends(query);
    search_->prepare(remains_);
    std::is_same_v<decltype(observe), Unobserved> ? search_->solve(query, answer)
                                                  : search_->solve_observed(query, answer, observe);
    answer.expanded += filled;
    answer.peak_frontier.reset();
  }

  bool expanded(Cell cell) const override {
    return maze_->is_open(cell) && (!remains_.is_open(cell) || search_->expanded(cell));
  }

 private:
  // The ends pass for blocked while the filling lasts, which spares them.
  void flip_ends(const Query& query) {
    const auto bytes = remains_.bytes();
    const unsigned open = ~bytes[remains_.cell(query.start)] & Maze::open_bit;
    const auto flip = [&](Point end) {
      bytes[remains_.cell(end)] = remains_.sides(remains_.cell(end)) | open;
    };
    flip(query.start);
    for (const Point goal : query.goals) flip(goal);
  }

  std::uint64_t fill(auto observe) {
    constexpr std::uint32_t dead_ends = 0x0116U << Maze::open_bit;  // open, with one side
    std::uint8_t* bytes = remains_.bytes().data();
    std::uint64_t filled = 0;
    remains_.for_each_cell([&](Cell cell) {
      for (; ((dead_ends >> bytes[cell]) & 1U) != 0; ++filled) {
        const auto way_out = static_cast<Move>(std::countr_zero(bytes[cell]));
        observe(cell);
        bytes[cell] = 0;
        cell = remains_.neighbour(cell, way_out);
        bytes[cell] &= ~bit_of(opposite(way_out));
      }
    });
    return filled;
  }

  const Maze* maze_ = nullptr;
  Maze remains_;
  std::unique_ptr<Solver> search_ = bfs().make({{{"order", "LURD"}}}, Moves::four);
};

}  // namespace

SolverInfo dead_end_fill() {
  return {.name = "dead-end-fill",
          .summary = "fills every dead end, then searches what is left",
          .optimal = true,
          .scratch_bytes_per_cell = 2,
          .make = [](const Arguments&, Moves) { return std::make_unique<DeadEndFill>(); }};
}

}  // namespace mazemill::solvers
