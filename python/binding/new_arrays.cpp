// A small item takes about as long to make as its arrays do, so NumPy is called with objects that
// are ready.
#include "binding/new_arrays.hpp"

#include <algorithm>
#include <map>

namespace mazemill::python {
namespace {

// These are never freed, since Python may be gone before they are.
py::handle numpy_empty;
struct Spelling {
  py::handle name;
  py::handle type;
};
std::map<decltype(Field::write), Spelling> spellings;  // by writer, which is quicker than by name

template <class Element>
ArrayView elements_in(const Py_buffer& memory) {
  return std::span(static_cast<Element*>(memory.buf), memory.len / sizeof(Element));
}

// It is good for as long as the array lives.
ArrayView view_of(const py::object& array, const Field& field) {
  Py_buffer memory;
  if (PyObject_GetBuffer(array.ptr(), &memory, PyBUF_WRITABLE) != 0) throw py::error_already_set();
  PyBuffer_Release(&memory);
  const std::size_t bytes = field.element_bytes();
  if (field.type[1] == 'f')
    return bytes == 4 ? elements_in<float>(memory) : elements_in<double>(memory);
  if (bytes == 1) return elements_in<std::uint8_t>(memory);
  return bytes == 4 ? elements_in<std::int32_t>(memory) : elements_in<std::int64_t>(memory);
}

// Each is a slice of one array, since making an array takes longer than a small search.
template <class Element, class AsRow>
void hand_over(const std::vector<std::vector<Element>>& lists, AsRow as_row,
               const py::object& items) {
  using Row = std::remove_cvref_t<std::invoke_result_t<AsRow, Element>>;
  std::size_t count = 0;
  for (const std::vector<Element>& list : lists) count += list.size();
  const py::buffer all = numpy_empty(py::make_tuple(count, std::tuple_size_v<Row>), "<i4");
  const py::buffer_info memory = all.request(true);
  for (py::ssize_t item = 0, first = 0; const std::vector<Element>&list : lists) {
    std::ranges::transform(list, static_cast<Row*>(memory.ptr) + first, as_row);
    items[py::int_(item++)] = all[py::slice(first, first + std::ssize(list), 1)];
    first += std::ssize(list);
  }
}

// A lone number or ragged item is taken out of an array of one.
bool has_axes(const Field& field) {
  return field.shape != Field::Shape::number && !field.is_ragged();
}

}  // namespace

void bind_numpy() {
  const py::module_ numpy = py::module_::import("numpy");
  numpy_empty = py::object(numpy.attr("empty")).release();
  for (const Field& field : fields())
    spellings[field.write] = {py::cast(field.name).release(),
                              numpy.attr("dtype")(field.type).release()};
}

NewArrays::NewArrays(std::span<const Field> chosen, Size grid, std::optional<std::size_t> items)
    : fields_(chosen), is_lone_(!items) {
  const std::size_t count = items.value_or(1);
  arrays_.reserve(chosen.size());
  views_.reserve(chosen.size());
  for (const Field& field : chosen) {
    const std::vector<std::uint64_t> sides = field.item_shape(grid);
    const std::size_t first = is_lone_ && has_axes(field) ? 0 : 1;
    const py::tuple shape(first + sides.size());
    for (std::size_t axis = 0; axis < shape.size(); ++axis)
      PyTuple_SET_ITEM(shape.ptr(), axis,
                       py::int_(axis < first ? count : sides[axis - first]).release().ptr());
    arrays_.push_back(numpy_empty(shape, spellings.at(field.write).type));
    if (field.shape == Field::Shape::route) {
      views_.emplace_back(std::span(routes_ = std::vector<std::vector<Point>>(count)));
    } else if (field.shape == Field::Shape::trace) {
      views_.emplace_back(std::span(traces_ = std::vector<std::vector<TraceStep>>(count)));
    } else if (field.is_ragged()) {
      views_.emplace_back(std::span(texts_.emplace_back(count)));
    } else {
      views_.push_back(view_of(arrays_.back(), field));
    }
  }
}

py::dict NewArrays::finish() {
  py::dict all;
  for (std::size_t i = 0, texts = 0; i < fields_.size(); ++i) {
    const Field& field = fields_[i];
    const py::object& array = arrays_[i];
    if (field.shape == Field::Shape::text) array[py::ellipsis()] = py::cast(texts_[texts++]);
    if (field.shape == Field::Shape::route)
      hand_over(
          routes_,
          [](Point tile) {
            return std::array{tile.y, tile.x};
          },
          array);
    if (field.shape == Field::Shape::trace) hand_over(traces_, std::identity(), array);
    all[spellings.at(field.write).name] =
        is_lone_ && !has_axes(field) ? py::object(array[py::int_(0)]) : array;
  }
  return all;
}

}  // namespace mazemill::python
