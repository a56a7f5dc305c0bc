// Caves by cellular automaton: from noise, a tile becomes floor when at least five of the nine
// around and including it are. Counts are added 64 tiles at a time, a word for each binary digit.
// Only the largest cavern is kept, so that all the floor is connected.
#include <utility>

#include "generators/floor_plan.hpp"
#include "generators/noise.hpp"
#include "generators/table.hpp"

namespace mazemill::generators {
namespace {

using Word = std::uint64_t;

struct Sum {
  Word low = 0;
  Word high = 0;
};

Sum add(Word a, Word b, Word c) { return {a ^ b ^ c, (a & b) | (c & (a ^ b))}; }

// For each tile of a word, the floor among it and its two neighbours in the row. Outside is rock.
Sum floor_in_row(const BitGrid& floor, int y, std::size_t word) {
  if (y < 0 || y >= floor.size().height) return {};
  const auto row = floor.row(y);
  const Word before = word > 0 ? row[word - 1] >> 63 : 0;
  const Word after = word + 1 < row.size() ? row[word + 1] << 63 : 0;
  return add((row[word] << 1) | before, row[word], (row[word] >> 1) | after);
}

Word at_least_five(Sum above, Sum level, Sum below) {
  const auto [one, two] = add(above.low, level.low, below.low);
  const auto [other_two, four] = add(above.high, level.high, below.high);
  return (four & (one | two | other_two)) | (one & two & other_two);
}

class Caves final : public FloorPlan {
 public:
  Caves(double fill, int steps) : noise_(1 - fill), steps_(steps) {}

  void generate(Maze& maze, Rng& rng) override {
    noise_.fill(floor_, maze.size(), rng);
    for (int step = 0; step < steps_; ++step) smooth();
    maze.assign_tiles(floor_);
    keep_largest_cavern(maze);
  }

 private:
  void smooth() {
    next_.reset(floor_.size());
    for (int y = 0; y < floor_.size().height; ++y) {
      for (std::size_t word = 0; word < next_.row(y).size(); ++word) {
        next_.row(y)[word] =
            at_least_five(floor_in_row(floor_, y - 1, word), floor_in_row(floor_, y, word),
                          floor_in_row(floor_, y + 1, word));
      }
    }
    next_.trim();
    std::swap(floor_, next_);
  }

  void keep_largest_cavern(Maze& maze) {
    unseen_.assign(maze.bytes().begin(), maze.bytes().end());
    largest_.clear();
    maze.for_each_cell([&](Cell cell) {
      if (unseen_[cell] == 0) return;
      list_cavern(maze, cell);
      if (cavern_.size() > largest_.size()) std::swap(cavern_, largest_);
      for (const Cell filled : cavern_) maze.bytes()[filled] = 0;
    });
  }

  // Depth first, which keeps to a few rows at a time.
  void list_cavern(const Maze& maze, Cell first) {
    cavern_.clear();
    pending_.assign(1, first);
    unseen_[first] = 0;
    while (!pending_.empty()) {
      const Cell cell = pending_.back();
      pending_.pop_back();
      cavern_.push_back(cell);
      for (const Move side : {Move::up, Move::down, Move::left, Move::right}) {
        const Cell next = maze.neighbour(cell, side);
        if (std::exchange(unseen_[next], 0) != 0) pending_.push_back(next);
      }
    }
  }

  Noise noise_;
  int steps_;
  BitGrid floor_;
  BitGrid next_;
  std::vector<std::uint8_t> unseen_;
  std::vector<Cell> pending_;
  std::vector<Cell> cavern_;
  std::vector<Cell> largest_;
};

}  // namespace

GeneratorInfo caves() {
  return {.name = "caves",
          .summary = "a cellular automaton smooths noise into one connected cavern",
          .kind = Kind::tiles,
          .scratch_bytes_per_cell = 12,
          .parameters = {Parameter::share("fill", 0.45, "share of rock in the noise"),
                         Parameter::integer("steps", 4, 0, 100, "rounds of smoothing")},
          .make = [](const Arguments& arguments) {
            return std::make_unique<Caves>(arguments.number("fill"), arguments.integer("steps"));
          }};
}

}  // namespace mazemill::generators
