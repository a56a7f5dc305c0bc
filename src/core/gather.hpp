// From a flag in each of a row's bytes to the bits of a word.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

namespace mazemill {

static_assert(std::endian::native == std::endian::little, "bytes are read eight at a time");

/// For 1 to 64 cells. It may read seven bytes past them.
inline std::uint64_t gather_flags(const std::uint8_t* cells, int count, unsigned flag) {
  std::uint64_t word = 0;
  for (int x = 0; x < count; x += 8) {
    std::uint64_t eight = 0;
    std::memcpy(&eight, cells + x, sizeof eight);
    // The product gathers the low bit of each byte in its top byte.
    const std::uint64_t low_bits = (eight >> std::countr_zero(flag)) & 0x0101010101010101;
    word |= ((low_bits * 0x0102040810204080) >> 56) << x;
  }
  return word & (~std::uint64_t{0} >> (64 - count));
}

}  // namespace mazemill
