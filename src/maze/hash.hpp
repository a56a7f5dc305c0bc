// The one hash function.
#pragma once

#include <xxhash.h>

#include <cstdint>
#include <string_view>

namespace mazemill {

/// XXH3, whose values are frozen: seeds, layouts, splits and checksums all rest on them.
inline std::uint64_t hash_of(std::string_view bytes, std::uint64_t seed = 0) {
  return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

}  // namespace mazemill
