// `auto`: the fastest exact search for the maze in front of it. It looks at a sample of the cells
// and never at a clock or the processor, so its answers are the same on every machine.
#include <algorithm>
#include <array>
#include <utility>

#include "solvers/methods.hpp"
#include "solvers/table.hpp"
#include "solvers/terrain.hpp"

namespace mazemill::solvers {
namespace {

// With no more cells, looking would cost more than it could save.
constexpr std::uint64_t too_few_to_choose = 128;

// Counts from a few rows of a maze. A tree has one passage for each cell, and an empty room two.
struct Texture {
  std::uint16_t cells = 0;
  std::uint16_t passages = 0;
  std::uint16_t dead_ends = 0;

  // A sample of a tree can be a few per cent over its one passage.
  bool has_loops() const {
    constexpr int most_percent_of_tree = 104;
    return 100 * passages > most_percent_of_tree * cells;
  }
  // Long corridors have a dead end in 10% of their cells, and bushy mazes in about 30%.
  bool is_bushy() const {
    constexpr int least_percent = 20;
    return 100 * dead_ends > least_percent * cells;
  }
};

// With narrow counts and no table, so that the loop becomes vector code.
Texture texture_of(const Maze& maze) {
  const std::size_t count =
      std::clamp<std::size_t>(maze.slots() / 128 * 16, too_few_to_choose, 4096);
  Texture texture;
  for (const std::uint8_t byte : maze.bytes().subspan((maze.slots() - count) / 2, count)) {
    const std::uint8_t sides = byte & Maze::side_bits;
    const std::uint8_t all_but_one = sides & (sides - 1);
    texture.cells += static_cast<std::uint8_t>(sides != 0);
    texture.passages += static_cast<std::uint8_t>((sides & 1U) + ((sides >> 1) & 1U));
    texture.dead_ends +=
        static_cast<std::uint8_t>(std::uint8_t{sides != 0} & std::uint8_t{all_but_one == 0});
  }
  return texture;
}

class Automatic final : public Solver {
 public:
  void reserve(Size size) override {
    for (Method* method : methods()) method->solver->reserve(size);
  }

  // Only the methods that a lone query comes to use are prepared.
  void prepare(const Maze& maze) override {
    maze_ = &maze;
    texture_ = maze.size().cells() > too_few_to_choose ? texture_of(maze) : Texture{};
    for (Method* method : methods()) method->is_prepared = false;
  }

  void prepare_from(const Maze& maze, const std::any& /*shared*/) override {
    prepare(maze);
    for (Method* method : methods()) use(*method);
  }

  void solve(const Query& query, Answer& answer) override {
    if (is_worth_going_straight(query)) {
      use(detours_).solve(query, answer);
      if (answer.status == Status::solved) return;
      answer.clear();
    }
    use(has_wide_frontiers() ? wavefront_ : both_ends_).solve(query, answer);
  }

  // A method that gives up is not shown, just as it is not counted.
  void solve_observed(const Query& query, Answer& answer, const SearchObserver& observe) override {
    solve(query, answer);
    forget();
    answer.clear();
    used_->solve_observed(query, answer, observe);
  }

  void forget() override { used_->forget(); }
  bool expanded(Cell cell) const override { return used_->expanded(cell); }

 private:
  struct Method {
    std::unique_ptr<Solver> solver;
    bool is_prepared = false;
  };

  std::array<Method*, 3> methods() { return {&detours_, &wavefront_, &both_ends_}; }

  Solver& use(Method& method) {
    if (!std::exchange(method.is_prepared, true)) method.solver->prepare(*maze_);
    used_ = method.solver.get();
    return *used_;
  }

  // There a level of the wavefront is a handful of instructions.
  bool is_one_patch() const {
    constexpr int side = 32;
    return maze_->width() <= side && maze_->height() <= side;
  }

  bool is_worth_going_straight(const Query& query) const {
    return has_one_goal(query) && !is_one_patch() && texture_.has_loops();
  }

  // Tiles that cannot be crossed nearly straight are corridors, or close to falling apart.
  bool has_wide_frontiers() const {
    if (!is_one_patch()) return texture_.has_loops() && maze_->kind() == Kind::walls;
    constexpr std::uint64_t most_of_a_patch = 600;
    return texture_.has_loops() ||
           (texture_.is_bushy() && maze_->size().cells() >= most_of_a_patch);
  }

  const Maze* maze_ = nullptr;
  Texture texture_;
  Method detours_{make_detours()};
  Method wavefront_{wavefront().make({}, Moves::four)};
  Method both_ends_{make_both_ends()};
  Solver* used_ = nullptr;
};

}  // namespace

SolverInfo automatic() {
  return heeding_terrain(
      {.name = "auto",
       .summary = "the fastest exact search for each maze, chosen from a sample of its cells",
       .optimal = true,
       .scratch_bytes_per_cell = 2.75,
       .make = {},
       .many_queries_bytes_per_cell = 200},
      [](const Arguments&, Moves moves) -> std::unique_ptr<Solver> {
        if (moves == Moves::eight) return make_on_eight_moves();
        return std::make_unique<Automatic>();
      },
      [](const Arguments&, const Movement&) { return Priority{.is_rough = true}; });
}

}  // namespace mazemill::solvers
