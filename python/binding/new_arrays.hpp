// NumPy's arrays, made for a job to write straight into.
#pragma once

#include <optional>
#include <vector>

#include "binding/arguments.hpp"
#include "formats/export/fields.hpp"

namespace mazemill::python {

/// Must be called once, before any is made.
void bind_numpy();

class NewArrays {
 public:
  /// With no count they are for a lone item, and have no first axis.
  NewArrays(std::span<const Field> chosen, Size grid, std::optional<std::size_t> items);

  /// One for each field.
  std::span<const ArrayView> views() const { return views_; }
  py::dict finish();

 private:
  std::span<const Field> fields_;
  bool is_lone_;
  std::vector<py::object> arrays_;
  std::vector<ArrayView> views_;
  std::vector<std::vector<std::string>> texts_;
  std::vector<std::vector<Point>> routes_;
  std::vector<std::vector<TraceStep>> traces_;
};

}  // namespace mazemill::python
