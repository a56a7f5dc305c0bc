// Checks the caller's arrays against the fields, and fills them.
#include "formats/export/memory_arrays.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/strings.hpp"
#include "maze/names.hpp"

namespace mazemill {

MemoryArrays::MemoryArrays(const ArrayOptions& options) : grid_(options.size) {
  if (grid_.width < 1 || grid_.height < 1)
    throw UsageError("`size`: the width and height of a grid are needed, in tiles");
  if (options.arrays.empty()) throw UsageError("`arrays`: none is given");
  for (const auto& [name, view] : options.arrays) {
    const auto field = std::ranges::find(fields(), name, &Field::name);
    if (field == fields().end()) {
      throw UsageError(fmt::format("`arrays`: there is no array '{}'; {}", name,
                                   suggest(name, names_of(fields()))));
    }
    const auto memory = std::visit([](auto span) { return std::as_writable_bytes(span); }, view);
    const std::size_t element = field->element_bytes();
    if (std::visit([](auto span) { return sizeof span[0]; }, view) != element) {
      throw UsageError(fmt::format("`arrays`: '{}' must be of {}int{}", name,
                                   element == 1 ? "u" : "", 8 * element));
    }
    if (const std::size_t item = field->item_bytes(grid_); item > 0 && memory.size() % item != 0) {
      throw UsageError(fmt::format(
          "`arrays`: '{}' has {} elements, which is not a multiple of the {} that a {} grid takes",
          name, memory.size() / element, item / element, name_of(grid_)));
    }
    arrays_.push_back({*field, memory});
  }
}

bool MemoryArrays::needs_labels() const {
  return std::ranges::any_of(arrays_, [](const Array& array) { return array.field.needs_label; });
}

Encoded MemoryArrays::encode(const LabelledMaze& labelled) const {
  const Raster raster = labelled.raster_with_path();
  if (raster.size() != grid_) {
    throw Error(fmt::format("its grid is {} tiles, and `size` is {}", name_of(raster.size()),
                            name_of(grid_)));
  }
  for (const auto& [field, memory] : arrays_) {
    if (!field.suits(raster.kind()))
      throw Error(fmt::format("it is a tile maze, which has no {}", field.name));
    const std::size_t item = field.item_bytes(grid_);
    if (labelled.position >= memory.size() / item) {
      throw Error(fmt::format("'{}' has room for only {}; make it longer, or narrow `range`",
                              field.name, counted(memory.size() / item, "maze")));
    }
    field.write(labelled, raster, reinterpret_cast<char*>(&memory[labelled.position * item]));
  }
  return {};
}

}  // namespace mazemill
