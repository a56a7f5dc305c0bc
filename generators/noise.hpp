// Random tiles, 64 at a time.
#pragma once

#include "mazemill/bit_grid.hpp"
#include "mazemill/rng.hpp"

namespace mazemill::generators {

/// Makes a grid whose bits are set independently, each with the probability.
inline void fill_with_noise(BitGrid& bits, Size size, double probability, Rng& stream) {
  bits.reset(size);
  Rng rng = stream;  // a copy cannot alias the words, so it stays in registers
  std::uint64_t pool = 0;
  int pooled = 0;
  for (std::uint64_t& word : bits.words()) {
    // Narrow rows share a word of chances.
    if (pooled < size.width) {
      pool = rng.chances(probability);
      pooled = 64;
    }
    word = pool;
    pool >>= size.width % 64;
    pooled -= size.width;
  }
  stream = rng;
  bits.trim();
}

}  // namespace mazemill::generators
