// Packs a maze's planes into bytes, and unpacks them.
#include "maze/packing.hpp"

#include <algorithm>
#include <cstring>

#include "core/gather.hpp"
#include "maze/hash.hpp"

namespace mazemill {
namespace {

// Appends a bit for each cell, set where its byte has the flag.
void append_plane(const Maze& maze, unsigned flag, std::uint64_t* words, std::uint64_t at) {
  const auto [width, height] = maze.size();
  const std::uint8_t* row = &maze.bytes()[maze.cell({0, 0})];
  const std::size_t stride = maze.offset(Move::down);
  std::uint64_t pending = words[at / 64];
  for (int y = 0; y < height; ++y, row += stride) {
    for (int x = 0; x < width; x += 64) {
      const int count = std::min(width - x, 64);
      const std::uint64_t bits = gather_flags(row + x, count, flag);
      words[at / 64] = pending |= bits << (at % 64);
      if (at % 64 + count >= 64) pending = (bits >> 1) >> (63 - at % 64);
      at += count;
    }
  }
  words[at / 64] = pending;
}

}  // namespace

std::size_t packed_size(Kind kind, Size size) {
  return (size.cells() * (kind == Kind::walls ? 2 : 1) + 7) / 8;
}

std::uint64_t shape_seed(Kind kind, Size size) {
  return (static_cast<std::uint64_t>(size.width) << 32) |
         (static_cast<std::uint64_t>(size.height) << 1) | static_cast<std::uint64_t>(kind);
}

bool has_relief(const Maze& maze) {
  return std::ranges::any_of(maze.whole_costs(), [](std::uint8_t cost) { return cost > 1; }) ||
         maze.cost_kind() == CostKind::real;
}

std::string_view Packer::pack(const Maze& maze) {
  const std::size_t bytes = packed_size(maze.kind(), maze.size());
  words_.resize(bytes / 8 + 2);
  words_[0] = 0;
  if (maze.kind() == Kind::tiles) {
    append_plane(maze, Maze::open_bit, words_.data(), 0);
  } else {
    append_plane(maze, bit_of(Move::right), words_.data(), 0);
    append_plane(maze, bit_of(Move::down), words_.data(), maze.size().cells());
  }
  return {reinterpret_cast<const char*>(words_.data()), bytes};
}

void Packer::unpack(std::string_view bytes, Kind kind, Size size, Maze& maze) {
  words_.assign(bytes.size() / 8 + 2, 0);
  std::memcpy(words_.data(), bytes.data(), bytes.size());
  const auto take = [&](BitGrid& bits, std::uint64_t start) {
    bits.reset(size);
    for (int y = 0; y < size.height; ++y, start += size.width) {
      for (std::uint64_t at = start; std::uint64_t & word : bits.row(y)) {
        word = (words_[at / 64] >> (at % 64)) | ((words_[at / 64 + 1] << 1) << (63 - at % 64));
        at += 64;
      }
    }
    bits.trim();
  };
  take(first_, 0);
  if (kind == Kind::tiles) {
    maze.assign_tiles(first_);
  } else {
    take(second_, size.cells());
    maze.assign_passages(first_, second_);
  }
}

std::uint64_t Packer::layout_hash(const Maze& maze) {
  const std::uint64_t of_walls = hash_of(pack(maze), shape_seed(maze.kind(), maze.size()));
  if (!has_relief(maze)) return of_walls;
  std::uint64_t hash = of_walls;
  std::vector<float> row(maze.width());
  for (int y = 0; y < maze.height(); ++y) {
    for (Cell at = maze.cell({0, y}); float& cost : row) cost = hashed_cost(maze, at++);
    hash = hash_of({reinterpret_cast<const char*>(row.data()), row.size() * sizeof(float)}, hash);
  }
  return hash;
}

}  // namespace mazemill
