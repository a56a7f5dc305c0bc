// About how much memory a finished block holds while it waits for its sink.
#pragma once

#include <cstdint>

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
    if constexpr (
        requires(Element element) { element.held_bytes(); } ||
        requires(Element element) { element.capacity(); }) {
      for (const Element& element : item) bytes += bytes_held_by(element);
    }
  }
  return bytes;
}

}  // namespace mazemill
