// Breadth-first search of a whole maze, without a branch that depends on it. A cell gives up its
// sides when it leaves the queue, so one that is queued twice leads nowhere the second time.
#include "maze/distances.hpp"

#include <algorithm>
#include <array>

#include "maze/raster.hpp"

namespace mazemill {
namespace {

// A cell, and above it the sides that may be taken from there: all but the one that led in.
using Entry = std::uint64_t;
constexpr int sides_shift = 32;

enum class Sides : std::uint8_t {};  // not a plain byte, whose stores could alias anything

// For each set of sides: what to add to a cell for the entry beyond each one.
struct Steps {
  explicit Steps(const Maze& maze) {
    for (unsigned sides = 0; sides <= Maze::side_bits; ++sides) {
      for (const Move side : straight_moves) {
        if ((sides & bit_of(side)) == 0) continue;
        const Entry onward = Maze::side_bits ^ bit_of(opposite(side));
        const auto offset = static_cast<std::int32_t>(maze.offset(side));
        beyond[sides][count[sides]++] = (onward << sides_shift) + offset;
      }
    }
  }

  std::array<std::array<Entry, 4>, 16> beyond{};
  std::array<std::uint8_t, 16> count{};
};

// Unsigned, -1 is the farthest of all.
std::int32_t nearer(std::int32_t one, std::int32_t other) {
  return static_cast<std::int32_t>(std::min<std::uint32_t>(one, other));
}

}  // namespace

std::vector<std::int32_t> distances_from(const Maze& maze, std::span<const Point> ends) {
  const Steps steps(maze);
  const auto* bytes = reinterpret_cast<const Sides*>(maze.bytes().data());
  std::vector<Sides> untaken(bytes, bytes + maze.slots());
  std::vector<std::int32_t> distances(maze.slots(), -1);
  std::vector<Entry> queue;
  queue.reserve(ends.size());
  for (const Point end : ends)
    queue.push_back(Entry{Maze::side_bits} << sides_shift | maze.cell(end));

  std::int32_t distance = 0;
  std::size_t waiting = queue.size();
  std::size_t left_in_level = waiting;
  while (waiting > 0) {
    if (queue.size() < 8 * waiting) queue.resize(std::max<std::size_t>(16 * waiting, 512));
    Entry* head = queue.data();
    // A step writes four entries, so this many need no test for room.
    for (const Entry* pause = head + (queue.size() - waiting) / 4; head != pause && waiting > 0;
         ++head) {
      const auto cell = static_cast<Cell>(*head);
      const unsigned sides = static_cast<unsigned>(untaken[cell]) & (*head >> sides_shift);
      untaken[cell] = Sides{};
      distances[cell] = nearer(distances[cell], distance);
      for (std::size_t i = 0; i < 4; ++i) head[waiting + i] = cell + steps.beyond[sides][i];
      waiting += steps.count[sides] - 1;
      const std::size_t ends_level = --left_in_level == 0 ? 1 : 0;
      distance += static_cast<std::int32_t>(ends_level);
      left_in_level += waiting & -ends_level;
    }
    std::copy_n(head, waiting, queue.data());
  }
  return distances;
}

std::vector<std::int32_t> raster_distances_from(const Maze& maze, std::span<const Point> ends) {
  const std::vector<std::int32_t> of_cells = distances_from(maze, ends);
  const Size size = raster_size(maze.kind(), maze.size());
  std::vector<std::int32_t> tiles(size.cells(), -1);
  for (int y = 0; y < maze.height(); ++y) {
    const Cell first = maze.cell({0, y});
    const Point corner = raster_point(maze.kind(), {0, y});
    std::int32_t* row = &tiles[static_cast<std::size_t>(corner.y) * size.width + corner.x];
    if (maze.kind() == Kind::tiles) {
      std::copy_n(&of_cells[first], size.width, row);
      continue;
    }
    for (int x = 0; x < maze.width(); ++x) {
      const Cell cell = first + x;
      const auto passage = [&](Move side) {
        const std::int32_t beside = nearer(of_cells[cell], of_cells[maze.neighbour(cell, side)]);
        return (2 * beside + 1) | -static_cast<std::int32_t>(!maze.can_move(cell, side));
      };
      row[2 * x] = std::max(2 * of_cells[cell], -1);
      row[2 * x + 1] = passage(Move::right);
      row[2 * x + size.width] = passage(Move::down);
    }
  }
  return tiles;
}

}  // namespace mazemill
