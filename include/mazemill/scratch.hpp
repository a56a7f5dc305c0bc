// Large working arrays for generators and solvers.
#pragma once

#include <cstddef>
#include <vector>

namespace mazemill {

/// Asks the system to back a large array with huge pages. It is only a hint.
void prefer_huge_pages(void* memory, std::size_t bytes);

/// Sizes an array whose contents will be overwritten. On a large maze, huge pages spare a search a
/// miss in the address cache at every step up or down.
template <class Element>
void resize_scratch(std::vector<Element>& array, std::size_t count) {
  if (count > array.capacity()) {
    array = std::vector<Element>();
    array.reserve(count);
    prefer_huge_pages(array.data(), count * sizeof(Element));
  }
  array.resize(count);
}

}  // namespace mazemill
