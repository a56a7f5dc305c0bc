// The hash by which run.json knows a file again.
#pragma once

#include <algorithm>

#include "io/input_file.hpp"
#include "maze/hash.hpp"

namespace mazemill {

/// Of no more than its first bytes.
inline std::uint64_t hash_of_file(const std::string& path,
                                  std::uint64_t most_bytes = ~std::uint64_t{0},
                                  std::uint64_t hash = 0) {
  constexpr std::uint64_t chunk = 1 << 20;
  InputFile file(path);
  for (std::string_view bytes;
       most_bytes > 0 && !(bytes = file.peek(std::min(chunk, most_bytes))).empty();
       file.skip(bytes.size())) {
    hash = hash_of(bytes, hash);
    most_bytes -= bytes.size();
  }
  return hash;
}

}  // namespace mazemill
