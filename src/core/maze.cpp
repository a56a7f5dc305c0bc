// Sizing a maze, and turning its bytes into planes of bits and back.
#include "mazemill/maze.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include "core/gather.hpp"
#include "core/say.hpp"
#include "mazemill/error.hpp"
#include "mazemill/scratch.hpp"

namespace mazemill {
namespace {

// Rows are read and written up to 32 cells at a time, so the last one needs room to spill into.
constexpr std::size_t spill_slots = 32;

// Long rows are an odd number of cache lines, so that a column spreads over every cache set.
Cell stride_for(int width) {
  const auto padded = static_cast<Cell>(width) + 1;
  constexpr int long_row = 512;  // On a shorter one, up to two lines of padding are too much.
  return width < long_row ? padded : (((padded + 63) / 64) | 1U) * 64;
}

// Entry n has bit i of n in the low bit of its byte i.
constexpr auto bits_as_bytes = [] {
  std::array<std::uint64_t, 256> table{};
  for (std::uint64_t bits = 0; bits < 256; ++bits) {
    for (unsigned i = 0; i < 8; ++i) table[bits] |= ((bits >> i) & 1U) << (8 * i);
  }
  return table;
}();

// Up to 64 cells, as a word for each bit of their bytes: the four sides, then open.
using Planes = std::array<std::uint64_t, 5>;

void write_cells(Planes planes, int count, std::uint8_t* out) {
  for (int x = 0; x < count; x += 8) {
    std::uint64_t eight = 0;
    for (unsigned bit = 0; bit < planes.size(); ++bit) {
      eight |= bits_as_bytes[planes[bit] & 0xFF] << bit;
      planes[bit] >>= 8;
    }
    std::memcpy(out + x, &eight, sizeof eight);
  }
}

// Each cell's left neighbour's bit.
std::uint64_t from_left(std::span<const std::uint64_t> row, std::size_t word) {
  return (row[word] << 1) | (word > 0 ? row[word - 1] >> 63 : 0);
}

std::uint64_t from_right(std::span<const std::uint64_t> row, std::size_t word) {
  return (row[word] >> 1) | (word + 1 < row.size() ? row[word + 1] << 63 : 0);
}

// Fills the rows from the top, so that each overwrites the zeros spilt by the one before.
template <class PlanesAt>
void write_rows(Maze& maze, PlanesAt planes_at) {
  for (int y = 0; y < maze.height(); ++y) {
    std::uint8_t* row = &maze.bytes()[maze.cell({0, y})];
    for (int x = 0; x < maze.width(); x += 64) {
      const int count = std::min(64, maze.width() - x);
      write_cells(planes_at(y, x / 64, ~std::uint64_t{0} >> (64 - count)), count, row + x);
    }
  }
}

}  // namespace

std::size_t Maze::slots_for(Size size) {
  return std::size_t{stride_for(size.width)} * (size.height + 2) + 1 + spill_slots;
}

void Maze::reset(Kind kind, Size size) {
  if (size.width < 1 || size.height < 1 || size.width > max_side || size.height > max_side ||
      size.cells() > max_cells) {
    throw Error(say("a maze cannot be {}: it has 1 to {} cells, and at most {} a side", size,
                    max_cells, max_side));
  }
  kind_ = kind;
  drop_costs();
  size_ = size;
  stride_ = stride_for(size.width);
  for (std::size_t move = 0; move < offsets_.size(); ++move) {
    offsets_[move] = move_steps[move].y * stride_ + move_steps[move].x;
  }
  bytes_.clear();
  resize_scratch(bytes_, slots_for(size));
  if (kind == Kind::tiles) return;
  for (int y = 0; y < size.height; ++y) std::memset(&bytes_[cell({0, y})], open_bit, size.width);
}

void Maze::drop_costs() {
  cost_kind_ = CostKind::none;
  whole_costs_.clear();
  real_costs_.clear();
}

void Maze::open_tile(Cell cell) {
  bytes_[cell] |= open_bit;
  for (const Move side : straight_moves) {
    if (is_open(neighbour(cell, side))) carve(cell, side);
  }
}

void Maze::assign_tiles(const BitGrid& open) {
  if (size_ != open.size()) reset(Kind::tiles, open.size());
  kind_ = Kind::tiles;
  drop_costs();
  write_rows(*this, [&](int y, std::size_t word, std::uint64_t /*inside*/) {
    const auto row = open.row(y);
    const std::uint64_t here = row[word];
    return Planes{here & from_left(row, word), y > 0 ? here & open.row(y - 1)[word] : 0,
                  here & from_right(row, word), y + 1 < height() ? here & open.row(y + 1)[word] : 0,
                  here};
  });
}

void Maze::assign_passages(const BitGrid& right, const BitGrid& down) {
  if (size_ != right.size()) reset(Kind::walls, right.size());
  kind_ = Kind::walls;
  drop_costs();
  write_rows(*this, [&](int y, std::size_t word, std::uint64_t inside) {
    const auto row = right.row(y);
    const std::uint64_t before_last_column = word + 1 == row.size() ? inside >> 1 : inside;
    return Planes{from_left(row, word) & inside, y > 0 ? down.row(y - 1)[word] & inside : 0,
                  row[word] & before_last_column, y + 1 < height() ? down.row(y)[word] & inside : 0,
                  inside};
  });
}

void Maze::extract(unsigned flag, BitGrid& bits) const {
  bits.reset(size_);
  for (int y = 0; y < height(); ++y) {
    for (int x = 0; std::uint64_t & word : bits.row(y)) {
      word = gather_flags(&bytes_[cell({x, y})], std::min(width() - x, 64), flag);
      x += 64;
    }
  }
}

}  // namespace mazemill
