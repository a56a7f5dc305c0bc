// The hash by which run.json knows a file again.
#pragma once

#include "io/input_file.hpp"
#include "maze/hash.hpp"

namespace mazemill {

/// A dataset's header fixes its contents and its checksums guard them, so its start will do.
inline std::uint64_t hash_of_file(const std::string& path, bool is_dataset = false,
                                  std::uint64_t hash = 0) {
  InputFile file(path);
  for (std::string_view bytes; !(bytes = file.peek(1 << 20)).empty(); file.skip(bytes.size())) {
    hash = hash_of(bytes, hash);
    if (is_dataset) break;
  }
  return hash + file.size().value_or(0);
}

}  // namespace mazemill
