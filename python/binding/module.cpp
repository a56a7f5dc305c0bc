// `mazemill._core`, which only the package's Python half calls, and the kinds of its errors.
#include <cerrno>
#include <system_error>

#include "binding/arguments.hpp"
#include "binding/bindings.hpp"
#include "core/system.hpp"
#include "engine/machine.hpp"
#include "io/input_file.hpp"
#include "sources/indexed_mazes.hpp"

namespace mazemill::python {
namespace {

PyObject* failure_type = nullptr;

// The Python half spells the message, and raises the kind that is named.
void translate(std::exception_ptr thrown) {
  const auto raise = [](PyObject* kind, const Diagnostic& message, int code = 0) {
    PyErr_SetObject(failure_type, py::make_tuple(py::handle(kind), parts_of(message), code).ptr());
  };
  try {
    std::rethrow_exception(std::move(thrown));
  } catch (const TooLarge& error) {
    raise(PyExc_MemoryError, error.diagnostic());
  } catch (const FileError& error) {
    raise(PyExc_OSError, error.diagnostic(), error.code);
  } catch (const ReadFailure& error) {
    raise(PyExc_OSError, error.diagnostic(), EIO);
  } catch (const std::system_error& error) {
    raise(PyExc_OSError, std::string(error.what()), error.code().value());
  } catch (const Error& error) {
    raise(PyExc_ValueError, error.diagnostic());
  }
}

}  // namespace
}  // namespace mazemill::python

// NOLINTNEXTLINE(modernize-avoid-c-arrays): within the macro
PYBIND11_MODULE(_core, module) {
  using namespace mazemill::python;
  using MaybeArray = const std::optional<py::buffer>&;
  failure_type = PyErr_NewException("mazemill._core.Failure", nullptr, nullptr);
  module.attr("Failure") = py::handle(failure_type);
  py::register_local_exception_translator(translate);
  module.attr("version") = mazemill::version();
  module.def("thread_stops", [] {
    const mazemill::ThreadStops stops = mazemill::thread_stops();
    return py::make_tuple(stops.waits, stops.preemptions);
  });
  py::class_<HeldGrids>(module, "Grids", py::module_local())
      .def(py::init<MaybeArray, MaybeArray, std::size_t, MaybeArray, MaybeArray, MaybeArray, bool,
                    bool>());
  bind_arrays(module);
  bind_experiments(module);
}
