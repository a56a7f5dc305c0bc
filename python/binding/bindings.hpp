// The two halves of the module.
#pragma once

#include <pybind11/pybind11.h>

namespace mazemill::python {

void bind_arrays(pybind11::module_& module);
void bind_experiments(pybind11::module_& module);

}  // namespace mazemill::python
