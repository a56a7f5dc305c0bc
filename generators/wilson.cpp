// Wilson's algorithm (1996): loop-erased random walks, which give every spanning tree the same
// chance. A walk notes in each cell how it last left it, so loops erase themselves.
#include <algorithm>
#include <utility>

#include "generators/random_walk.hpp"
#include "generators/rooted_tree.hpp"
#include "generators/table.hpp"

namespace mazemill::generators {
namespace {

// Besides the move by which a walk last left the cell.
constexpr std::uint8_t in_tree = 4;
constexpr std::uint8_t outside = 8;

class Wilson final : public RootedTree {
 public:
  void generate(Maze& maze, Rng& rng) override {
    root_ = no_root;
    if (carve_if_corridor(maze)) return;
    notes_.assign(maze.slots(), outside);
    for (int y = 0; y < maze.height(); ++y)
      std::fill_n(&notes_[maze.cell({0, y})], maze.width(), 0);
    // Any root gives the same distribution, and walks find the centre soonest.
    root_ = maze.cell({maze.width() / 2, maze.height() / 2});
    notes_[root_] = in_tree | note_of_root;
    walk_from_every_cell(maze, rng);
    open_sides(maze);
  }

 private:
  void walk_from_every_cell(const Maze& maze, Rng& rng) {
    const std::array offsets = signed_offsets(maze);
    RandomSteps steps(rng);
    const Move* next_step = steps.end();
    const std::uint8_t* last = &notes_[maze.cell(maze.size().last())];
    for (std::uint8_t* first = &notes_[maze.cell({0, 0})]; first <= last; ++first) {
      // Most cells are in the tree, or one step from it. Neither takes a branch.
      next_step = steps.ready(next_step);
      const unsigned is_new = unsigned{*first < in_tree};
      const unsigned first_step = index_of(*next_step);
      if ((is_new & ~(first[offsets[first_step]] / in_tree)) == 0) {
        *first ^= (*first ^ (first_step | in_tree)) & (0 - is_new);
        next_step += is_new;
        continue;
      }
      for (std::uint8_t* at = first;;) {
        next_step = steps.ready(next_step);
        const unsigned step = index_of(*next_step++);
        std::uint8_t* next = at + offsets[step];
        *at = step;
        if (*next < in_tree) [[likely]] {
          at = next;
        } else if (*next != outside) {
          break;
        }
      }
      for (std::uint8_t* at = first; *at < in_tree;)
        at += offsets[std::exchange(*at, *at | in_tree)];
    }
    steps.stop_at(next_step);
  }

  void open_sides(Maze& maze) const {
    std::uint8_t* __restrict cells = maze.bytes().data();
    const std::uint8_t* notes = notes_.data();
    const std::size_t row = maze.offset(Move::down);
    const std::size_t last = maze.cell(maze.size().last());
    for (std::size_t at = maze.cell({0, 0}); at <= last; ++at) {
      const auto side = [own = notes[at]](Move move, std::uint8_t beyond) -> std::uint8_t {
        const std::uint8_t out = own == (in_tree | index_of(move)) ? bit_of(move) : 0;
        const std::uint8_t in = beyond == (in_tree | index_of(opposite(move))) ? bit_of(move) : 0;
        return out | in;
      };
      cells[at] |= side(Move::left, notes[at - 1]) | side(Move::up, notes[at - row]) |
                   side(Move::right, notes[at + 1]) | side(Move::down, notes[at + row]);
    }
  }
};

}  // namespace

GeneratorInfo wilson() {
  return {.name = "wilson",
          .summary = "loop-erased random walks: every perfect maze is equally likely",
          .perfect = true,
          .scratch_bytes_per_cell = 1,
          .make = [](const Arguments&) { return std::make_unique<Wilson>(); }};
}

}  // namespace mazemill::generators
