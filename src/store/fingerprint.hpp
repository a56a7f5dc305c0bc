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

/// Of a file's length, and of its first megabyte or else all its bytes.
inline std::uint64_t fingerprint_of(const std::string& path, bool start_will_do,
                                    std::uint64_t hash) {
  return hash_of_file(path, start_will_do ? 1 << 20 : ~std::uint64_t{0}, hash) +
         InputFile(path).size().value_or(0);
}

}  // namespace mazemill
