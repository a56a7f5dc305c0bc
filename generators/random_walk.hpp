// What the two random-walk generators share.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>

#include "mazemill/generator.hpp"

namespace mazemill::generators {

/// Random straight moves, 32 from each draw. They are spelt out ahead, so that a walk only has to
/// move a pointer, and the draws that it did not come to are given back.
class RandomSteps {
 public:
  explicit RandomSteps(Rng& stream) : stream_(stream), before_(stream) {}

  /// Where a walk begins.
  const Move* end() const { return steps_.data() + steps_.size(); }
  /// The same place, or the first of more steps if it is the end.
  const Move* ready(const Move* next) {
    if (next != end()) [[likely]] {
      return next;
    }
    return spell_more();
  }
  void stop_at(const Move* next) {
    stream_ = before_;
    for (const Move* step = steps_.data(); step < next; step += steps_in_a_draw) stream_.next();
  }

 private:
  static constexpr std::size_t steps_in_a_draw = 32;

  [[gnu::noinline]] const Move* spell_more() {
    static constexpr auto in_a_byte = [] {
      std::array<std::array<Move, 4>, 256> table{};
      for (unsigned byte = 0; byte < table.size(); ++byte) {
        for (unsigned i = 0; i < 4; ++i) table[byte][i] = static_cast<Move>((byte >> (2 * i)) & 3U);
      }
      return table;
    }();
    Rng rng = before_ = stream_;
    for (Move* out = steps_.data(); out != end();) {
      std::uint64_t draw = rng.next();
      for (std::size_t byte = 0; byte < sizeof draw; ++byte, draw >>= 8, out += 4)
        std::memcpy(out, in_a_byte[draw & 0xFF].data(), 4);
    }
    stream_ = rng;
    return steps_.data();
  }

  Rng& stream_;
  Rng before_;
  std::array<Move, 12 * steps_in_a_draw> steps_{};
};

/// A single row or column has one spanning tree, which a walk would take quadratic time to find.
inline bool carve_if_corridor(Maze& maze) {
  if (maze.width() > 1 && maze.height() > 1) return false;
  const Move along = maze.width() > 1 ? Move::right : Move::down;
  const Cell last = maze.cell(maze.size().last());
  for (Cell at = maze.cell({0, 0}); at != last; at = maze.neighbour(at, along)) {
    maze.carve(at, along);
  }
  return true;
}

}  // namespace mazemill::generators
