// A grid of bits, for kernels that work on whole words.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "mazemill/grid.hpp"

namespace mazemill {

/// A bit for each cell, for work on 64 cells at a time. Column x is bit x % 64 of word x / 64 of
/// its row. Bits past the last column must stay clear: call `trim` after writing whole words.
class BitGrid {
 public:
  BitGrid() = default;
  explicit BitGrid(Size size) { reset(size); }

  /// Takes the size and clears every bit.
  void reset(Size size) {
    size_ = size;
    words_per_row_ = (static_cast<std::size_t>(size.width) + 63) / 64;
    words_.assign(words_per_row_ * size.height, 0);
  }

  Size size() const { return size_; }
  std::span<std::uint64_t> words() { return words_; }
  std::span<const std::uint64_t> words() const { return words_; }
  std::span<std::uint64_t> row(int y) {
    return words().subspan(y * words_per_row_, words_per_row_);
  }
  std::span<const std::uint64_t> row(int y) const {
    return words().subspan(y * words_per_row_, words_per_row_);
  }

  bool test(Point p) const { return (words_[word_of(p)] & mask_of(p)) != 0; }
  void set(Point p) { words_[word_of(p)] |= mask_of(p); }
  void clear(Point p) { words_[word_of(p)] &= ~mask_of(p); }

  void trim() {
    const std::uint64_t inside = ~std::uint64_t{0} >> (words_per_row_ * 64 - size_.width);
    for (int y = 0; y < size_.height; ++y) row(y).back() &= inside;
  }

 private:
  std::size_t word_of(Point p) const {
    return p.y * words_per_row_ + static_cast<std::size_t>(p.x) / 64;
  }
  static std::uint64_t mask_of(Point p) { return std::uint64_t{1} << (p.x & 63); }

  Size size_;
  std::size_t words_per_row_ = 0;
  std::vector<std::uint64_t> words_;
};

}  // namespace mazemill
