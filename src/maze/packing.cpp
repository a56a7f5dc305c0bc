// Packs a maze's planes into bytes, and unpacks them.
#include "maze/packing.hpp"

#include <algorithm>
#include <cstring>

#include "maze/hash.hpp"

namespace mazemill {
namespace {

// Calls `visit(word, position)` for each word of a grid, with its first bit's place in the stream.
template <class Grid, class Visit>
void for_each_word(Grid& bits, std::uint64_t position, Visit visit) {
  for (int y = 0; y < bits.size().height; ++y, position += bits.size().width) {
    const auto row = bits.row(y);
    for (std::size_t word = 0; word < row.size(); ++word) visit(row[word], position + 64 * word);
  }
}

}  // namespace

std::size_t packed_size(Kind kind, Size size) {
  return (size.cells() * (kind == Kind::walls ? 2 : 1) + 7) / 8;
}

std::uint64_t shape_seed(Kind kind, Size size) {
  return (static_cast<std::uint64_t>(size.width) << 32) |
         (static_cast<std::uint64_t>(size.height) << 1) | static_cast<std::uint64_t>(kind);
}

std::string_view Packer::pack(const Maze& maze) {
  const std::size_t bytes = packed_size(maze.kind(), maze.size());
  words_.assign(bytes / 8 + 2, 0);
  const auto append = [&](unsigned flag, std::uint64_t start) {
    maze.extract(flag, first_);
    for_each_word(first_, start, [&](std::uint64_t word, std::uint64_t at) {
      words_[at / 64] |= word << (at % 64);
      words_[at / 64 + 1] = (word >> 1) >> (63 - at % 64);
    });
  };
  if (maze.kind() == Kind::tiles) {
    append(Maze::open_bit, 0);
  } else {
    append(bit_of(Move::right), 0);
    append(bit_of(Move::down), maze.size().cells());
  }
  return {reinterpret_cast<const char*>(words_.data()), bytes};
}

void Packer::unpack(std::string_view bytes, Kind kind, Size size, Maze& maze) {
  words_.assign(bytes.size() / 8 + 2, 0);
  std::memcpy(words_.data(), bytes.data(), bytes.size());
  const auto take = [&](BitGrid& bits, std::uint64_t start) {
    bits.reset(size);
    for_each_word(bits, start, [&](std::uint64_t& word, std::uint64_t at) {
      word = (words_[at / 64] >> (at % 64)) | ((words_[at / 64 + 1] << 1) << (63 - at % 64));
    });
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
  return hash_of(pack(maze), shape_seed(maze.kind(), maze.size()));
}

}  // namespace mazemill
