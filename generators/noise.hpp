// Random tiles, 64 at a time.
#pragma once

#include <algorithm>
#include <array>

#include "mazemill/bit_grid.hpp"
#include "mazemill/rng.hpp"

namespace mazemill::generators {

/// Sets bits independently, each with a probability. It gives what `Rng::chances` does, from the
/// same draws, but works out beforehand all that depends on the probability alone.
class Noise {
 public:
  explicit Noise(double probability) {
    const auto threshold = static_cast<std::uint64_t>(probability * 0x1p32);
    std::uint64_t before = 0;
    for (std::uint64_t digits = threshold << 32; digits != 0; digits <<= 1) {
      const std::uint64_t digit = 0 - (digits >> 63);
      flips_[digits_++] = digit ^ before;
      before = digit;
    }
    flips_[digits_] = before | (0 - (threshold >> 32));
  }

  void fill(BitGrid& bits, Size size, Rng& stream) const {
    if (bits.size() != size) bits.reset(size);
    Rng rng = stream;  // a copy cannot alias the words, so it stays in registers
    const std::span<std::uint64_t> words = bits.words();
    if (size.width > 64) {
      for (std::uint64_t& word : words) word = chances(rng);
      bits.trim();
    } else {
      // Narrow rows share a word of chances.
      const std::uint64_t inside = ~std::uint64_t{0} >> (64 - size.width);
      const std::size_t rows_in_a_word = 64 / size.width;
      for (std::size_t y = 0; y < words.size(); y += rows_in_a_word) words[y] = chances(rng);
      for (std::size_t y = 0; y < words.size();) {
        const std::size_t end = std::min(y + rows_in_a_word, words.size());
        for (std::uint64_t pool = words[y]; y < end; pool >>= size.width % 64)
          words[y++] = pool & inside;
      }
    }
    stream = rng;
  }

 private:
  // A lane takes the probability's digit at the first draw that sets it. So the lanes that are
  // still level flip wherever that digit differs from the one before.
  std::uint64_t chances(Rng& rng) const {
    std::uint64_t smaller = flips_[0];
    std::uint64_t level = ~std::uint64_t{0};
    for (std::size_t digit = 1; digit <= digits_ && (level &= ~rng.next()) != 0; ++digit)
      smaller ^= level & flips_[digit];
    return smaller;
  }

  std::array<std::uint64_t, 33> flips_{};
  std::size_t digits_ = 0;
};

}  // namespace mazemill::generators
