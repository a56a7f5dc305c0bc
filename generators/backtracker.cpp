// The recursive backtracker: a depth-first walk into a random unvisited neighbour. Each step waits
// for the one before, so the wait is kept to two loads: a cell's byte says which neighbours are
// unvisited, and a table says where the draw then leads. The stack keeps only cells that had
// another choice left, which are the only ones worth going back to.
#include <algorithm>
#include <utility>

#include "generators/rooted_tree.hpp"
#include "generators/table.hpp"
#include "mazemill/scratch.hpp"

namespace mazemill::generators {
namespace {

class Backtracker final : public RootedTree {
 public:
  void generate(Maze& maze, Rng& rng) override {
    if (std::exchange(size_, maze.size()) != maze.size()) fit(maze);
    note_neighbours(maze);
    root_ = Carver(maze, rng).random_cell();
    Walker walker{root_};
    // In stretches, so that no step has to ask whether the stack has room.
    for (std::uint64_t left = maze.size().cells() - 1; left > 0;) {
      const std::size_t steps = std::min<std::uint64_t>(left, 4096);
      if (stack_.size() < walker.depth + steps) stack_.resize(walker.depth + steps);
      walker = walk(maze, rng, walker, steps);
      left -= steps;
    }
    note_parents(maze);
  }

 private:
  // A cell's byte holds the move to its parent, until the notes are free to take it.
  static constexpr int parent_shift = 6;

  struct Walker {
    std::size_t cell;
    std::size_t depth = 0;
  };
  struct Step {
    std::int32_t offset;
    std::uint8_t side;     // that opens in the cell which is left
    std::uint8_t entered;  // the byte of the cell beyond
    bool leaves_a_choice;
  };

  void fit(const Maze& maze) {
    resize_scratch(notes_, maze.slots());
    for (std::size_t draw = 0; draw < picks.size(); ++draw) {
      for (unsigned sides = 1; sides <= Maze::side_bits; ++sides) {
        const Move move = picks[draw][sides];
        steps_[draw][sides] = {
            static_cast<std::int32_t>(maze.offset(move)), static_cast<std::uint8_t>(bit_of(move)),
            static_cast<std::uint8_t>(Maze::open_bit | bit_of(opposite(move)) |
                                      (index_of(opposite(move)) << parent_shift)),
            sides != bit_of(move)};
      }
    }
  }

  // During the walk, a cell's note has the sides that face an unvisited cell. So far its byte is
  // `open_bit` alone, which shifts into each side's place.
  void note_neighbours(const Maze& maze) {
    const std::uint8_t* cells = maze.bytes().data();
    std::uint8_t* __restrict unvisited = notes_.data();
    const std::size_t row = maze.offset(Move::down);
    const std::size_t last = maze.cell(maze.size().last());
    for (std::size_t at = maze.cell({0, 0}); at <= last; ++at) {
      unvisited[at] = (cells[at - 1] >> 4) | (cells[at - row] >> 3) | (cells[at + 1] >> 2) |
                      (cells[at + row] >> 1);
    }
  }

  void note_parents(Maze& maze) {
    std::uint8_t* __restrict note = notes_.data();
    for (std::uint8_t& cell : maze.bytes()) {
      *note++ = cell >> parent_shift;
      cell &= Maze::open_bit | Maze::side_bits;
    }
  }

  // Everything is copied into locals, since writing a byte could alias any member.
  Walker walk(Maze& maze, Rng& stream, Walker from, std::size_t steps) {
    Rng rng = stream;
    auto [cell, depth] = from;
    const std::size_t row = maze.offset(Move::down);
    std::uint8_t* cells = maze.bytes().data();
    std::uint8_t* unvisited = notes_.data();
    Cell* stack = stack_.data();
    const auto visit = [&](std::size_t at) {
      unvisited[at + 1] &= ~bit_of(Move::left);
      unvisited[at + row] &= ~bit_of(Move::up);
      unvisited[at - 1] &= ~bit_of(Move::right);
      unvisited[at - row] &= ~bit_of(Move::down);
    };
    visit(cell);
    for (std::size_t choices = unvisited[cell]; steps > 0; --steps) {
      const auto& drawn = steps_[rng.below(picks.size())];
      if (choices == 0) visit(cell);
      while (choices == 0) choices = unvisited[cell = stack[--depth]];
      const Step step = drawn[choices];
      stack[depth] = cell;
      depth += static_cast<std::size_t>(step.leaves_a_choice);
      cells[cell] |= step.side;
      // The next choices are read before this cell is struck out, or they would wait for that
      // store.
      choices = unvisited[cell + step.offset] & ~step.entered;
      visit(cell);
      cell += step.offset;
      cells[cell] = step.entered;
    }
    stream = rng;
    return {cell, depth};
  }

  Size size_;
  std::array<std::array<Step, 16>, picks.size()> steps_{};
  std::vector<Cell> stack_;
};

}  // namespace

GeneratorInfo backtracker() {
  return {.name = "backtracker",
          .summary = "depth-first walk: long winding corridors, few dead ends",
          .perfect = true,
          .scratch_bytes_per_cell = 2,
          .make = [](const Arguments&) { return std::make_unique<Backtracker>(); },
          .shares_stream_between_splits = true};
}

}  // namespace mazemill::generators
