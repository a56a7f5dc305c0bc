// What the Python half hands over: keywords as text, and mazes as paths or arrays.
#pragma once

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <map>
#include <optional>
#include <span>
#include <variant>

#include "binding/caller.hpp"
#include "options/settings.hpp"

namespace mazemill::python {

using KeywordValues = std::map<std::string, std::variant<bool, std::vector<std::string>>>;

/// Keywords, read by the command line's own tables.
class Keywords : public Settings {
 public:
  /// Raises a TypeError for one that the groups lack, or whose value is of the wrong kind.
  Keywords(std::span<const OptionGroup> groups, const KeywordValues& values);

  /// With `threads` and `memory`.
  Context context(Caller& caller) const;
};

/// The elements of a C-contiguous array. Arrays come by the buffer protocol, so that one build
/// serves every version of NumPy.
template <class Element>
std::span<Element> elements_of(const py::buffer_info& array) {
  if (array.itemsize != sizeof(Element) || PyBuffer_IsContiguous(array.view(), 'C') == 0)
    throw py::type_error("the array is not laid out as it should be");
  return {static_cast<Element*>(array.ptr), static_cast<std::size_t>(array.size)};
}

/// From pairs of a row and a column.
std::vector<Point> points_in(const py::buffer_info& array);

/// A caller's arrays, held for as long as a job reads them.
class HeldGrids {
 public:
  /// N x H x W codes; Q x 2 starts and Q x K x 2 goals, as rows and columns; labels and costs like
  /// the codes. With costs there need be no codes.
  HeldGrids(const std::optional<py::buffer>& tiles, const std::optional<py::buffer>& costs,
            std::size_t queries, const std::optional<py::buffer>& starts,
            const std::optional<py::buffer>& goals, const std::optional<py::buffer>& solutions,
            bool may_be_walls, bool checks_walls);

  const Grids& grids() const { return grids_; }
  std::size_t items() const { return queries_.size(); }
  bool is_shared() const { return items() > count_; }

 private:
  py::buffer_info tiles_;
  py::buffer_info costs_;
  py::buffer_info solutions_;
  std::size_t count_;
  std::vector<Query> queries_;
  Grids grids_;
};

/// None for those that the keywords describe, or else paths or arrays.
using GivenMazes = std::optional<std::variant<const HeldGrids*, std::vector<std::string>>>;

/// The job's own groups, with those that say which mazes and what resources.
std::vector<OptionGroup> groups_for(const GivenMazes& mazes, std::vector<OptionGroup> own);
Mazes mazes_from(const GivenMazes& mazes, const Keywords& keywords, const Context& context);

}  // namespace mazemill::python
