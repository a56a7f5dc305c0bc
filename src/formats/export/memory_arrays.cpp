// Checks the caller's arrays against the fields, and fills them.
#include "formats/export/memory_arrays.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/say.hpp"
#include "core/strings.hpp"

namespace mazemill {
namespace {

std::vector<std::string> names_in(const ArrayOptions& options) {
  std::vector<std::string> names;
  names.reserve(options.arrays.size());
  for (const auto& [name, view] : options.arrays) names.push_back(name);
  return names;
}

// In the order of an `ArrayView`'s alternatives.
constexpr std::array<std::string_view, std::variant_size_v<ArrayView>> element_names{
    "uint8",           "int32", "int64", "strings", "float", "double", "vectors of points",
    "vectors of steps"};

std::span<std::byte> bytes_of(const ArrayView& view) {
  return std::visit([](auto span) { return std::as_writable_bytes(span); }, view);
}

std::string_view element_name(const Field& field) {
  if (field.shape == Field::Shape::trace) return "vectors of steps";
  if (field.is_ragged()) return field.shape == Field::Shape::text ? "strings" : "vectors of points";
  const std::size_t bytes = field.element_bytes();
  if (field.type[1] == 'f') return bytes == 4 ? "float" : "double";
  return bytes == 1 ? "uint8" : bytes == 4 ? "int32" : "int64";
}

}  // namespace

MemoryArrays::MemoryArrays(const ArrayOptions& options, Moves moves)
    : grid_(options.size),
      pads_(options.pad),
      fields_(fields_named(names_in(options), "arrays", moves, options.scale)) {
  if (grid_.width < 1 || grid_.height < 1)
    throw UsageError("`size`: the width and height of a grid are needed, in tiles");
  for (const Field& field : fields_) {
    const ArrayView& view = options.arrays.at(std::string(field.name));
    const auto memory = bytes_of(view);
    const std::size_t element = field.element_bytes();
    if (element_names[view.index()] != element_name(field))
      throw UsageError(say("`arrays`: '{}' must be of {}", field.name, element_name(field)));
    if (const std::size_t item = field.item_bytes(grid_); item > 0 && memory.size() % item != 0) {
      throw UsageError(say(
          "`arrays`: '{}' has {} elements, which is not a multiple of the {} that a {} grid takes",
          field.name, memory.size() / element, item / element, grid_));
    }
    memory_.push_back(memory);
  }
}

void MemoryArrays::aim(Size grid, std::span<const ArrayView> arrays) {
  grid_ = grid;
  memory_.resize(arrays.size());
  std::ranges::transform(arrays, memory_.begin(), bytes_of);
}

void MemoryArrays::require_fit(Size grid) const {
  const bool fits = pads_ ? grid_.contains(grid.last()) : grid == grid_;
  if (fits || std::ranges::none_of(fields_, &Field::has_planes)) return;
  throw Error(say("its grid is {} tiles, and `size` is {}", grid, grid_));
}

Encoded MemoryArrays::encode(const LabelledMaze& labelled) const {
  FieldSource source(labelled, fields_.front().scale);
  require_fit(source.grid);
  for (std::size_t i = 0; i < fields_.size(); ++i) {
    const Field& field = fields_[i];
    field.require(labelled.maze.kind());
    const std::size_t item = field.item_bytes(grid_);
    if (labelled.position >= memory_[i].size() / item) {
      throw Error(say("'{}' has room for only {}; make it longer, or narrow `range`", field.name,
                      counted(memory_[i].size() / item, "maze")));
    }
    field.write_padded(source, grid_, &memory_[i][labelled.position * item]);
  }
  return {};
}

}  // namespace mazemill
