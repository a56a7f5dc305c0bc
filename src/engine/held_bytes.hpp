// About how much memory a finished block holds while it waits for its sink.
#pragma once

#include <cstdint>
#include <type_traits>

namespace mazemill {

/// Besides the item's own size. A type that owns memory, and is no container, says how much.
template <class Item>
std::uint64_t bytes_held_by(const Item& item) {
  std::uint64_t bytes = 0;
  if constexpr (requires { item.held_bytes(); }) {
    bytes = item.held_bytes();
  } else if constexpr (requires { item.capacity(); }) {
    using Element = typename Item::value_type;
    bytes = item.capacity() * sizeof(Element);
    if constexpr (!std::is_trivially_copyable_v<Element>) {
      for (const Element& element : item) bytes += bytes_held_by(element);
    }
  }
  return bytes;
}

}  // namespace mazemill
